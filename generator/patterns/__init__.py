"""Patterns: specs of a small graph of several nodes, of a kind that optimisers rewrite.

A pattern is read as if it were an operator whose signature is its graph's, and whose versions are its opsets. The rest
of the generator then treats it as one. It calls on this package to read a pattern, and to expand it into rows.
"""
