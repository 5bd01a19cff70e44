format: 1
backend: reference
faults:
  - name: unique-string-subtensors
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'axis argument to unique is not supported for dtype object|Cannot change data-type for array of references'
    where: {op: Unique, dtype: string, present: axis}
    does: It hands the strings to numpy.unique as objects, for which that takes no axis.
