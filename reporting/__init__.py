"""Turns results files into a site, a history of changes, and files for other tools."""
