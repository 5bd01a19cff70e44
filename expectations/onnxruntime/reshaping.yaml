format: 1
backend: onnxruntime
faults:
  - name: squeeze-empty-axes-taken-as-absent
    outcome: fail
    versions: ">=1.32"
    message: 'wrong shape'
    where: {op: Squeeze, attributes: {axes: [[]]}, unless: {version: [1, 11]}}
    wrong: as_if(axes=None)
    does: An `axes` input with no elements removes every dimension of 1.
    standard: >-
      All the single dimensions are removed "if `axes` is not provided". An empty tensor is provided and selects none,
      and shape inference keeps the input's shape.

  - name: squeeze-blank-axes
    outcome: error
    stage: run
    versions: ">=1.32"
    message: 'Axes input is null'
    where: {op: Squeeze, blank: true}
    does: An `axes` input that is left out by the name "" is an error, where it should be absent.
