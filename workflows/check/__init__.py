"""`opconform check`: whether a backend runs a user's own model right. run.py has the order of the work."""
