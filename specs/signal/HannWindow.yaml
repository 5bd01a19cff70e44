format: 1
op: HannWindow
versions: [17]
reference: cosine_windows.hann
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
  real_sizes:
    costly: true
    inputs: {size: {value: 70001}}
