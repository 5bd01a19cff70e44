"""The answer to any ONNX graph, computed node by node from a table of its operators' references."""
