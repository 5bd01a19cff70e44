format: 1
backend: tvm-llvm
faults:
  - name: sub-byte-result-not-allocated
    outcome: error
    stage: run
    versions: ">=0.27"
    message: 'Check failed: dtype\.bits % 8 == 0'
    where: {dtype: packed}
    does: The model compiles, and the virtual machine then fails to allocate a result whose elements are under a byte.

  - name: sub-byte-constant-size-mismatch
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'TensorCopyFromBytes: size mismatch'
    where: {dtype: [int4, uint4, int2, uint2, float6e2m3, float6e3m2]}
    does: The importer copies a constant that holds an element in each byte into a tensor that is sized as if packed.

  - name: sequence-input-declared-a-tensor
    outcome: error
    stage: run
    versions: ">=0.27"
    message: 'expect a Tensor but get ffi\.Array'
    where: {dtype: [sequences, optionals]}
    does: The importer declares every input of the graph as a tensor, so the compiled model rejects a sequence.

  - name: optional-input-declared-a-tensor
    outcome: error
    stage: run
    versions: ">=0.27"
    message: 'expect a Tensor but get None'
    where: {dtype: optionals}
    does: The importer declares every input of the graph as a tensor, so the compiled model rejects an empty optional.
