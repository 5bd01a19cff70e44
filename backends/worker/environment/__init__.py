"""What a worker finds out about its backend and the environment that it runs in."""
