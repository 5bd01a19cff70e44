format: 1
backend: tvm-llvm
faults:
  - name: constant-reads-only-value
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'no value in Constant'
    where: {op: Constant, present: [value_float, value_floats, value_int, value_ints, value_string, value_strings]}
    does: The importer knows only `value`, and takes a node with one of version 12's attributes for one with none.

  - name: constant-empty-list-unparsed
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'Cannot parse attribute'
    where:
      - {op: Constant, attributes: {value_floats: [[]]}}
      - {op: Constant, attributes: {value_ints: [[]]}}
      - {op: Constant, attributes: {value_strings: [[]]}}
    does: The importer finds an attribute's kind from the field that is filled, and an empty list fills none.

  - name: constant-empty-matrix
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'Invalid DLTensor file format'
    where:
      - {op: Constant, attributes: {value: [[[], []]]}}
      - {empty: true, constant: all}
      - {op: CastLike, empty: true, constant: input}
    does: An empty constant of a shape such as [2, 0], given or folded, is rejected by TVM's reader of serialised tensors.

  - name: constantofshape-runtime-shape
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'CodeGenVM cannot emit this Relax operator'
    where: {op: ConstantOfShape, runtime: input}
    does: With a shape that is fed at run time, the broadcast that it imports to is never lowered.

  - name: constantofshape-scalar
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'broadcast_to expects the input shape to have the number of ndim'
    where:
      - {op: ConstantOfShape, present: value, attributes: {input: [[]]}}
      - {op: pattern.twin_fills, rank: 0}
    does: It broadcasts `value`, a vector of one element, which cannot give the scalar that an empty shape asks for.

  - name: range-ignores-stash-type
    outcome: fail
    versions: ">=0.27"
    message: 'wrong (value|shape)'
    where:
      - {op: Range, scenario: stashed, dtype: [float16, bfloat16], attributes: {delta: 512}}
      - {op: Range, scenario: stashed, dtype: bfloat16, attributes: {delta: 0.1}}
      - {op: Range, scenario: stashed_as_double, dtype: [float16, bfloat16]}
    wrong: near(got, expected, 0.02) or among(got, expected) and size(got) == size(expected) - 1 and max(got) > min(got)
    does: >-
      It computes in float16 or bfloat16 itself. A rounded limit - start loses the last element, and a rounded index
      moves elements by more than a step of their type.
    standard: For these types, start, limit and delta are cast to stash_type first, which is float32 by default.

  - name: eyelike-far-diagonal-of-a-symbolic-matrix
    outcome: error
    stage: compile
    tier: full
    versions: ">=0.27"
    message: 'Literal value \d+ exceeds range of int64'
    where: {op: EyeLike, symbolic: true, attributes: {k: [min, max]}}
    does: Arithmetic on the largest or the lowest k overflows while the kernel is compiled.
