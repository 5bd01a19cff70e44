"""What a model needs of a backend: whether that lies inside a claim, and what several models lack the most."""
