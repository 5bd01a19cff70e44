"""Reading specs, and checking them against the schemas of ONNX."""
