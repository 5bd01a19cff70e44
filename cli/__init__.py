"""The `opconform` command."""
