format: 1
backend: onnxruntime
faults:
  - name: splittosequence-obeys-keepdims-with-scalar-split
    outcome: fail
    versions: ">=1.32"
    message: 'wrong shape'
    where: {op: SplitToSequence, attributes: {keepdims: 0, split: 1}}
    wrong: as_if(split=None)
    does: With keepdims=0 and a scalar split of 1, each chunk loses the axis that was split.
    standard: If the input split is specified, keepdims is ignored.
    found_as: [[{op: SplitToSequence, attributes: {keepdims: 0}, when: rank(split) == 0}]]

  - name: splittosequence-drops-a-longer-axis
    outcome: error
    stage: run
    versions: ">=1.32"
    message: 'SplitToSequence node.*Tensor size \(\d+\) != new size'
    where: {op: SplitToSequence, attributes: {keepdims: 0, split: 2}}
    does: With keepdims=0 and a scalar split over 1, it tries to remove the axis that was split from each chunk.
    standard: If the input split is specified, keepdims is ignored.

  - name: optional-28-of-float16-retyped
    outcome: error
    stage: compile
    versions: ">=1.32"
    message: 'Type \(optional\(tensor\(float16\)\)\) of output arg .* does not match expected type \(optional\(tensor\(float\)\)\)'
    where: {op: Optional, version: 28, dtype: float16}
    does: It has no kernel for Optional-28, and for float16 reports a type error in place of that.
