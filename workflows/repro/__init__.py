"""From a failing case to a script and a bug report."""
