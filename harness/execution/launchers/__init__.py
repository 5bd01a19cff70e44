"""Starting and ending the processes of a worker. Nothing else in a run depends on the system."""
