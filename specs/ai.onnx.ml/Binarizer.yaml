format: 1
op: Binarizer
domain: ai.onnx.ml
versions: [1]
reference: ml_features.binarizer
accuracy: selection
inputs:
  X: {shapes: any, edges: [0, 1, -2.5, 0.1, 0.10000000149011612, 16777216, 16777217]}
vary:
  threshold: [1, -2.5, 0.1]
scenarios:
  far_thresholds:
    types: {T: schema}
    values: [specials, edges]
    vary:
      threshold: [16777216, 3.0e+9, inf, -inf, nan]
