"""Cases as files for a machine that cannot run the suite, and verdicts on the files that come back."""
