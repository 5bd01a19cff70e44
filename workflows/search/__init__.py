"""`opconform search`: running random graphs on a backend, and turning their failures into a few findings."""
