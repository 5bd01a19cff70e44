"""Formats that ONNX takes from elsewhere: GGUF blocks, images and RE2 patterns. No spec names these modules."""
