format: 1
backend: tvm-llvm
faults:
  - name: gathered-size-is-no-tensor
    outcome: fail
    versions: ">=0.27"
    blame: kernel
    message: 'expected a tensor, got int in size'
    where: {op: pattern.reshape_to_gathered_shape, id: ['*/expose=size/*', '*/reuse=size/*']}
    wrong: near(got, expected)
    does: The importer turns a size gathered from a Shape into a bare number, which as an output is a Python int.
    standard: Gather's output is a tensor of the type of its data, of rank 0 for a scalar index into a vector.

  - name: shape-value-meets-runtime-operand
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'shape_of expects a tensor input|expects the input to be a Tuple of Tensors'
    where:
      - {op: pattern.reshape_to_gathered_shape, runtime: axes}
      - {op: pattern.reshape_to_gathered_shape, runtime: tail}
    does: >-
      The importer keeps what comes from a Shape as a number or a Relax shape, and does not make a tensor of it for an
      Unsqueeze or a Concat whose other input is fed at run time.
