format: 1
backend: onnxruntime
faults:
  - name: slice-backward-end-max
    outcome: fail
    versions: ">=1.32"
    message: 'wrong shape'
    where: {op: Slice, version: [11, 13], scenario: backward, attributes: {ends: [[max]]}}
    wrong: as_if(ends=ends * 0 - 2 ** 31)
    does: With a negative step, an end of INT_MAX is read as "to the beginning", and elements are returned.
    standard: >-
      At opset 11 an end past n represents n, and INT_MAX is offered only for slicing forward. Since 13, with a negative
      step the end is clamped to [-1, dim - 1]. Either way this slice is empty, as shape inference says.
    found_as: [[{op: Slice, when: steps < 0 and ends >= 2 ** 31 - 1}]]
