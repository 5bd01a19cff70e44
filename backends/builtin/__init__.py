"""The built-in adapters, one a module. A module's name is the backend's, with `_` for `-`.

The main process imports them all, so each imports its runtime only inside functions. What starts with `_` is a helper.
A reproducer may bundle an adapter with all that it imports, which it finds from absolute `from ... import` lines.
"""
