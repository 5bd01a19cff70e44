format: 1
backend: onnxruntime
faults:
  - name: slice-backward-end-max
    outcome: fail
    versions: ">=1.32"
    message: 'wrong shape'
    where: {op: Slice, scenario: backward, attributes: {ends: [[max]]}}
    does: With a negative step, an end of INT_MAX is read as "to the beginning", and elements are returned.
    standard: With a negative step the end is clamped to [-1, dim - 1], so this slice is empty.
