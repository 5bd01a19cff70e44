"""From a failing case to a script and a bug report. `shrink` makes the case smaller, and `write` makes the folder."""
