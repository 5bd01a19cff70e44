"""Drawing the input values of a case."""
