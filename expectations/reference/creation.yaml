format: 1
backend: reference
faults:
  - name: constant-sparse-value-not-made-dense
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'Function attributes are not implemented|unexpected type.*SparseTensor'
    where: {op: Constant, present: sparse_value}
    does: >-
      It returns its own sparse object, which its check of results then rejects. Version 11 takes the attribute
      for a function's.
