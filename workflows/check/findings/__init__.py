"""Telling the user what a check found.

`grouping` turns faults into findings, and `wording` has the sentences that the `terminal` and the `page` share.
`reproducers` writes a folder for each finding, with the user's names taken out (`anonymous`) and other values put in
(`stand_ins`). `folder` owns what lies under --out, and `presenter` is what the command calls.
"""
