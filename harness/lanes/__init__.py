"""How `opconform run` holds a selection of any size, and spreads it over the cores.

    parts.py    Part       Some neighbouring cases, pickled, and so small enough for a run to hold them all.
    judging.py  PartJudge  Makes, sends and judges the cases of parts, in this process.
    lane.py                A "lane" is a process with a PartJudge and workers of its own.
    crew.py     Crew       The lanes of a run, as its main process sees them.

A PartJudge and a Crew give the same judgements in the same order. harness/suite_run.py chooses between them.
"""
