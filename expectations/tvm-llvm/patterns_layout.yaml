format: 1
backend: tvm-llvm
faults:
  - name: gathered-size-is-no-tensor
    outcome: fail
    versions: ">=0.27"
    blame: kernel
    message: 'expected a tensor, got int'
    where: {op: pattern.reshape_to_gathered_shape, id: ['*/expose=size/*', '*/reuse=size/*']}
    wrong: near(got, expected)
    found_as: [[Shape, {op: [Gather, Squeeze], dtype: int64}, {}]]
    does: The importer turns a size gathered from a Shape into a bare number, which as an output is a Python int.
    standard: Gather's output is a tensor of the type of its data, of rank 0 for a scalar index into a vector.

  - name: shape-value-meets-runtime-operand
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'shape_of expects a tensor input|expects the input to be a Tuple of Tensors|which has Type R.Shape'
    where:
      - {op: pattern.reshape_to_gathered_shape, runtime: axes}
      - {op: pattern.reshape_to_gathered_shape, runtime: tail}
    found_as:
      - [Shape, {op: [Concat, Equal], dtype: int64}, {}]
      - [{op: Concat, dtype: int64, rank: 1}, Equal]
    does: >-
      The importer keeps what comes from a Shape as a number or a Relax shape, and does not make a tensor of it for an
      Unsqueeze, a Concat or an Equal whose other input is fed at run time.

  - name: shape-never-equals-a-constant
    outcome: fail
    versions: ">=0.27"
    where: {op: pattern.shape_equals, scenario: "", when: expected}
    wrong: expected and not got
    found_as: [[Shape, {op: Equal, dtype: int64}], [{op: Concat, dtype: int64, rank: 1}, {op: Equal, dtype: int64}, {}]]
    found_wrong: expected and not got
    does: The importer compares the sizes with the constant's numbers as expressions, and finds even 2 and 2 unequal.
    standard: Shape's output is a tensor of int64, and Equal compares it with the other element by element.

  - name: shape-comparison-is-not-broadcast
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'Cannot compare two tensors with different shapes|Cannot cast .*GenericConst.> to list of Expr'
    where: {op: pattern.shape_equals, scenario: one_for_all}
    found_as: [[{op: Concat, dtype: int64, rank: 1}, {op: Equal, constant: all}]]
    does: The importer compares what comes from a Shape only with a vector of the same length.

  - name: shape-value-as-data
    outcome: error
    stage: load
    versions: ">=0.27"
    message: "'ShapeType' object has no attribute"
    where: {op: pattern.shape_expanded}
    found_as:
      - [Shape, &reader {op: [Expand, Resize], dtype: int64, rank: 1}, {}]
      - [{op: Concat, dtype: int64, rank: 1}, *reader, {}]
    does: The importer keeps what comes from a Shape as a Relax shape, and Expand and Resize take that for a tensor.

  - name: expand-to-a-shape-of-lower-rank
    outcome: error
    stage: load
    versions: ">=0.27"
    message: '^AssertionError$'
    where: {op: pattern.expand_to_lower_rank}
    found_as: [[Expand, {op: Concat, dtype: int64, rank: 1}]]
    does: For a target that comes from a Shape, the importer asserts that it is no shorter than the input's shape.

  - name: gathered-size-as-an-operand
    outcome: error
    stage: load
    versions: ">=0.27"
    message: "to be a tensor.  However, the argument .* is instead of type T\\.|'(PrimType|dtype)' object has no attribute\
      |the given one is ir.PrimType|can only convert an array of size 1"
    where: {op: pattern.root_of_size}
    found_as: [[Shape, {op: [Gather, Squeeze], dtype: int64}, {}]]
    does: The importer turns a size gathered from a Shape into a bare number, which most operators do not take.
