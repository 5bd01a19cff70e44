# A model exported with its Dropout. Out of training that copies its input, so it is removed, or fused with the Adds
# around it.
format: 1
pattern: bias_dropout_residual
variations: false
graph: |
  biased = Add(x, bias)
  kept = Dropout(biased, ratio, training)
  y = Add(kept, skip)
inputs:
  x: {shape: [2, 3, 4]}
  bias: {shape: [4], supply: constant}
  skip: {shape: [2, 3, 4]}
  ratio: {value: 0.5}
  training: {value: 0}
typed: {training: bool}
types: {T: [float32]}
values: [ordinary]
