format: 1
backend: reference
faults:
  - name: resize-takes-both-scales-and-sizes
    outcome: fail
    versions: ">=1.24"
    where: {op: Resize, version: [13, 18, 19], breaks: scales and sizes are not both given}
    does: Given both, it resizes to the sizes and ignores the scales.
    standard: One of scales and sizes must be specified, and it is an error if both are.

  - name: unsqueeze-11-takes-duplicate-axes
    outcome: fail
    versions: ">=1.24"
    where: {op: Unsqueeze, version: 11, breaks: axes holds no duplicate entries}
    does: It inserts the axes one after another, so it takes the same one twice.
    standard: It is an error if the axes contain duplicates.

  - name: sequenceinsert-wraps-any-position
    outcome: fail
    versions: ">=1.24"
    where: {op: SequenceInsert, breaks: a position lies in the accepted range}
    does: It takes the position modulo the sequence's length, so none is out of range.
    standard: The accepted range is [-n, n], and it is an error if the position is out of bounds.
