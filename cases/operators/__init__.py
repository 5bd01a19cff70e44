"""What is known of each operator: its schema, its domain, and whether a claim can hold it."""
