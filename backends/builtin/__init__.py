"""One adapter a module. Its name is the backend's, with `_` for `-`, and it imports its runtime lazily."""
