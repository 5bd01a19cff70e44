"""Errors, files, YAML and text: what any program needs. Nothing here knows of ONNX."""
