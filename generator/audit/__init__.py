"""Checks of the suite itself: its coverage of ONNX, and its references against the vectors of ONNX."""
