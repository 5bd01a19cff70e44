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

  - name: four-bit-kernel-loses-its-lengths
    outcome: error
    stage: compile
    tier: full
    versions: ">=0.27"
    message: 'are used, but are not passed in as API arguments'
    where:
      - {dtype: [int4, uint4], symbolic: true}
      - {dtype: [int4, uint4], empty: true}
      - {op: [Squeeze, Unsqueeze], dtype: [int4, uint4], runtime: axes}
    does: A kernel's symbolic lengths are not taken from a tensor of 4-bit integers, so they stay undefined.

  - name: int4-constant-folded-through-int8
    outcome: fail
    tier: full
    versions: ">=0.27"
    message: 'wrong (value|dtype: .* got int8)'
    where: {op: [Reshape, Squeeze, Unsqueeze], dtype: int4, constant: all}
    wrong: got == expected or size(got) == 1 and got == 0 or among(got, first)
    does: >-
      To fold a constant the importer reads it back, which gives int8 and takes the first element from the other half of
      its byte. So one element becomes 0, and Reshape returns int8.
    standard: The output has the type and the elements of the input.

  - name: folded-float4-constant-corrupts-the-heap
    outcome: crash
    stage: [compile, run]
    tier: full
    versions: ">=0.27"
    where:
      - {op: Constant, dtype: float4e2m1}
      - {op: [ConstantOfShape, Identity, Reshape, Squeeze, Transpose, Unsqueeze], dtype: float4e2m1, constant: all}
    varies: true  # what a damaged heap does depends on the run
    found_as: [[{op: Cast, types: {T2: float4e2m1}}, Transpose]]
    does: >-
      Where a float4e2m1 constant is long, its overrun of the heap can end in a segmentation fault or an abort from
      malloc.
    standard: From opset 23, float4e2m1 is among the types of these operators.

  - name: float4-constant-overruns-its-memory
    outcome: error
    versions: ">=0.27"
    stage: run
    message: 'HeapOverrun: TVM loaded'
    where:
      - {op: Constant, dtype: float4e2m1}
      - {dtype: float4e2m1, constant: all}
    does: It makes room for two float4e2m1 elements in each byte of a constant, and then loads a byte for each element.
    standard: From opset 23, a constant may have the type float4e2m1, with two elements in a byte.
