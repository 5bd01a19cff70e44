"""Drafting the widest simple claim that a run supports.

`evidence` gathers the verdicts and makes a draft of them, with `narrowing` to choose each operator version's limits and
`clauses` to join the versions. `confirming` then tries the draft on the backend, and narrows it until it holds.
"""
