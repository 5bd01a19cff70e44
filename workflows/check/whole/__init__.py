"""Running the whole model as its users do, and finding where it first goes wrong. Start at stage.py."""
