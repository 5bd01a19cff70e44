format: 1
backend: onnxruntime
faults:
  - name: constant-sparse-value-stays-sparse
    outcome: error
    stage: run
    versions: ">=1.32"
    message: 'IsTensor\(\) was false|do not support dims higher than 2'
    where: {op: Constant, present: sparse_value}
    does: >-
      As a graph's output, the constant is made a sparse tensor, although it is declared as a dense one. For a
      vector, making it fails.
    standard: The output's type is a tensor, whichever attribute gives its value.
