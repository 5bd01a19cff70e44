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

  - name: constant-sparse-packed-elements
    outcome: error
    stage: compile
    tier: full
    versions: ">=1.32"
    message: 'Unexpected number of packed int4 pairs'
    where: {op: Constant, present: sparse_value, dtype: packed}
    does: The dense tensor that it makes of a sparse one with elements under a byte fails its own check of the size.
