"""The helpers of the onnxruntime adapter: its two routes for values, its precision switches and its providers."""
