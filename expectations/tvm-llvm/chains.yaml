format: 1
backend: tvm-llvm
faults:
  - name: gathered-size-and-scalar-give-a-vector
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'Concat expects all input tensors to have same ndim'
    where: {op: pattern.cast_before_shape}
    found_as: [[Shape, Gather, {op: [Add, Div, Mul, Sub]}, Unsqueeze, Concat]]
    does: >-
      The importer turns a size gathered from a Shape into a bare number. Arithmetic on that and a computed scalar gives
      a vector of one element, and every later rank is one too high.

  - name: constantofshape-computed-shape-has-no-length
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'Reshape expects the input tensor to have known shape'
    where: {op: pattern.pad_list_from_pairs}
    found_as: [[{op: ConstantOfShape, runtime: input}, Concat, Reshape]]
    does: >-
      The importer does not fold a Gather from a Shape whose index is a vector. A ConstantOfShape of that has no known
      length, nor has the list that it is joined to, and Reshape needs one to work out its -1.

  - name: gathered-size-takes-only-one-new-axis
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'Unsqueeze axis -?\d+ is out of range for rank 1|Unsqueeze axes must be unique'
    where: {op: pattern.size_as_matrix}
    does: For a size gathered from a Shape, it checks the axes against a rank of 1, however many there are.

  - name: symbolic-flip-overflows
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'Literal value \d+ exceeds range of int64'
    where: {op: pattern.flip_batch, symbolic: true}
    found_as: [[{op: Slice, symbolic: true, when: steps < 0 and ends < -2**60}]]
    does: >-
      The length of a Slice down to -INT_MAX along a symbolic axis keeps a term near INT_MAX, and the size in bytes then
      overflows while the model is compiled.

  - name: symbolic-backward-slice-overflows
    outcome: fail
    versions: ">=0.27"
    message: 'wrong shape'
    where: {op: pattern.every_other_backward, symbolic: true}
    wrong: size(got) == 0 or output == 'sizes'
    found_as: [[{op: Slice, symbolic: true, when: steps < -1 and ends < -2**60}]]
    found_wrong: size(got) == 0
    does: Along a symbolic axis, a Slice down to INT_MIN in steps of 2 is empty.
    standard: '"For slicing to the end of a dimension with unknown size, it is recommended to pass in `INT_MAX` when
      slicing forward and ''INT_MIN'' when slicing backward."'
