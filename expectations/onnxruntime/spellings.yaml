format: 1
backend: onnxruntime
faults:
  - name: shapes-inferred-before-external-data-is-read
    outcome: error
    stage: compile
    versions: ">=1.32"
    message: 'ShapeInferenceError.*Cannot parse data from external tensors'
    where: {spelling: external_data}
    does: It infers shapes before it reads external data, so an operand that decides a shape cannot be stored there.
    standard: The data of any tensor may lie in an external file.
