"""The cases that are drawn from a seed, so that a backend cannot know them beforehand.

There are two kinds: the claim's own models on fresh `values`, and random lone `nodes`. Graphs of several nodes are not
drawn, since a claim promises only operators and the patterns that have a name.
"""
