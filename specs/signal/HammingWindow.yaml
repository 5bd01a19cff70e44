format: 1
op: HammingWindow
versions: [17, 29]
reference: {17: cosine_windows.hamming_17, 29: cosine_windows.hamming}
accuracy: transcendental
dtype_attributes: {output_datatype: T2}
inputs:
  size: {value: 10}
attributes: {output_datatype: auto}
vary:
  periodic: [0]
enums: {periodic: [0, 1]}
free: |
  size = between(1, 300)
scenarios:
  sizes:
    types: {T1: [int64], T2: [float32]}
    vary:
      size: [1, 2, 3, 7, 400, 4099]
      periodic: [0, 1]
  default_type:
    types: {T2: [float32]}
    attributes: {output_datatype: null}
  long_and_narrow:  # 16 bits cannot count this far
    types: {T1: [int64], T2: [float16, bfloat16]}
    attributes: {size: 70001}
  coefficients:
    since: 29
    types: {T1: [int64], T2: [float32]}
    vary:
      alpha: [0.5, 0, -2]
      beta: [0.25, 0, -1]
      periodic: [0]
  flat:  # without a cosine the values are whole, so ONNX decides them for integers too
    types: {T2: schema}
    attributes: {alpha: 3, beta: 0}
  real_sizes:
    costly: true
    inputs: {size: {value: 70001}}
