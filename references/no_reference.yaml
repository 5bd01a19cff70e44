# The operators of ONNX that have no spec, each with the reason that `opconform coverage` gives.
format: 1
operators:
  ai.onnx.preview.training.Gradient: >-
    its result is the derivative of other nodes of its graph, which it names in its attributes, and the references
    compute no derivatives
