"""The cases of invalid input: rows that break one rule of their operator. docs/invalid-input.md describes them."""
