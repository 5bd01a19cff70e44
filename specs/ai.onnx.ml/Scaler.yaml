format: 1
op: Scaler
domain: ai.onnx.ml
versions: [1]
reference: ml_features.scaler
accuracy: arithmetic
any_shape: [X]
inputs:
  X: {shapes: [[23, 7], [1, 7], [0, 7], [7]]}
attributes: {offset: [0.1, -2, 0, 1.5, 1000, 0.25, -0.7], scale: [2, 0.3, -1, 1, 0.001, 10, 0.9]}
free: |
  need(rank == 2)
  offset = many(pick(1, first[1]), -3, 3)
  scale = many(len(offset), -3, 3)
scenarios:
  one_number:
    inputs: {X: {shapes: any}}
    attributes: {offset: [0.7], scale: [-1.3]}
  no_offset:  # its sign then makes no difference
    types: {T: schema}
    attributes: {offset: [0, 0, 0, 0, 0, 0, 0]}
  zero_scale:
    attributes: {scale: [0, 1, 0, 1, 0, 1, 0]}
    values: [ordinary, infinities]
  left_out:
    values: [ordinary]
    vary:
      offset: [null]
      scale: [null]
  as_exported:
    advisory: the text does not say that the offset is subtracted, as exporters mean it
    checker: ml_examples.as_exporters_mean
    values: [ordinary]
  real_sizes:
    costly: true
    inputs: {X: {shape: [1031, 67]}}
    attributes_by: {function: ml_examples.lists, count: 67, offset: floats, scale: floats}
    values: [ordinary]
