"""Drafting the widest simple claim that a run supports.

`evidence` gathers the verdicts, each as a `judged` case, and makes a draft of them. An `operator` is drafted by
`narrowing`, which chooses each version's limits, by `waivers` if the user asks for those, and by `clauses`, which joins
the versions. `confirming` then tries the draft on the backend, and narrows it until it holds. `omissions` works out why
the rest is left out, and `notes` puts that into words.
"""
