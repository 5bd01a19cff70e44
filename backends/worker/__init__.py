"""The processes in which a backend runs. They may use another Python, so they need only numpy and onnx."""
