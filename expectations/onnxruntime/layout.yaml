format: 1
backend: onnxruntime
faults:
  - name: slice-backward-end-max
    outcome: fail
    versions: ">=1.32"
    message: 'wrong shape'
    where:
      - {op: Slice, version: [11, 13], scenario: backward, attributes: {ends: [[max]]}}
      - op: pattern.around_Slice
        scenario: operands_from_symbolic_shape
        when: length(data, 0) < steps_in and ends >= 2 ** 31 - 1
    wrong: as_if(ends=where(ends >= 2 ** 31 - 1, -2 ** 31, ends))
    does: With a negative step, an end of INT_MAX is read as "to the beginning", and elements are returned.
    standard: >-
      At opset 11 an end past n represents n, and INT_MAX is offered only for slicing forward. Since 13, with a negative
      step the end is clamped to [-1, dim - 1]. Either way this slice is empty, as shape inference says.
    found_as: [[{op: Slice, when: steps < 0 and ends >= 2 ** 31 - 1}]]
