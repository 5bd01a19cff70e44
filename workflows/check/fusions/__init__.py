"""Running connected pieces of a model, in which a backend's optimiser is free to work. Start at stage.py."""
