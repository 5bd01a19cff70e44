"""Running a backend in worker processes, and surviving their deaths."""
