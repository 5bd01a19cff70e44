"""The dashboard: a static site that needs no server. These modules write its data, and templates/report/ draws it."""
