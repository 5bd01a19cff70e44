"""The dashboard: a static site that needs no server. docs/dashboard.md describes it."""
