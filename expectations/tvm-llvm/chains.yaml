format: 1
backend: tvm-llvm
faults:
  - name: gathered-size-and-scalar-give-a-vector
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'Concat expects all input tensors to have same ndim'
    where: {op: pattern.cast_before_shape}
    does: >-
      The importer turns a size gathered from a Shape into a bare number. Arithmetic on that and a computed scalar gives
      a vector of one element, and every later rank is one too high.

  - name: constantofshape-computed-shape-has-no-length
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'Reshape expects the input tensor to have known shape'
    where: {op: pattern.pad_list_from_pairs}
    does: >-
      The importer does not fold a Gather from a Shape whose index is a vector. A ConstantOfShape of that has no known
      length, nor has the list that it is joined to, and Reshape needs one to work out its -1.
