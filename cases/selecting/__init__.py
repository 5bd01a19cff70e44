"""Choosing cases: by the flags of a command, or by the selectors in a file of expectations or a claim."""
