"""Random graphs, drawn from the specs. An `Aim` says what one is to hold, and `case_of` grows it.

Nothing here depends on a backend, a clock or a machine, so an id always stands for the same case.
"""
