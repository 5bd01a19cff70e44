"""Specs, checked against onnx.defs, become cases, and those are rendered as pytest modules."""
