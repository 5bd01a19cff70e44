format: 1
op: IsInf
versions: [10, 20]
reference: logical.is_inf
accuracy: exact
inputs:
  X: {shapes: any, values: [ordinary, specials, infinities, extremes]}
vary:
  detect_negative: [0, 1]
  detect_positive: [0, 1]
enums: {detect_negative: [0, 1], detect_positive: [0, 1]}
