format: 1
backend: onnxruntime
faults:
  - name: random-uniform-range-overflows
    outcome: fail
    versions: ">=1.32"
    message: 'elements are not in \['
    where: {op: [RandomUniform, RandomUniformLike], attributes: {high: 3.0e+38}}
    wrong: isinf(got)
    does: Where high - low exceeds the largest float32, every element is infinite.
    standard: low and high are the lower and the upper boundary of the output values.
    found_as: [[{op: [RandomUniform, RandomUniformLike], when: high - low > highest}]]

  - name: dropout-scale-is-float32
    outcome: fail
    versions: ">=1.32"
    message: 'are not scale \* data \* mask'
    where: {op: Dropout, types: {T: float64, T1: float64}, attributes: {ratio: [0.02, 0.3, 0.99]}}
    wrong: got == 0 and any(got != 0) or near(got, data / (1 - float32(ratio)), 1e-6) or output == "mask"
    does: It narrows a float64 ratio to float32, so a float64 output is right to only seven digits.
    standard: output = scale * data * mask, where scale = 1 / (1 - ratio).
