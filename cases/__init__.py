"""What a case is: its id, its types, its inputs, and the ways to select it."""
