"""From a failing case to a small model, a script that shows the fault alone, and a bug report."""
