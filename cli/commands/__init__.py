"""Each module lists its commands in COMMANDS.

They import what they need when called, so that the program starts quickly.
"""
