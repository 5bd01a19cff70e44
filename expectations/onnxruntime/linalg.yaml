format: 1
backend: onnxruntime
faults:
  - name: einsum-implicit-upper-case
    outcome: error
    stage: run
    versions: ">=1.32"
    message: 'The only subscript labels allowed are'
    where: {op: Einsum, attributes: {equation: ["aZA", "bA,aB"]}}
    does: Without "->", an upper-case label in the output is rejected, by a message that says upper case is allowed.

  - name: einsum-int64-sum-loses-digits
    outcome: fail
    versions: ">=1.32"
    where: {op: Einsum, dtype: int64, scenario: integer_reduction, values: sparse_large}
    wrong: near(got, expected, 1e-15)
    does: A sum over an axis of one operand comes back rounded to the 53 bits of a double.
    standard: The output is the sum over the indices that it lacks, and this one fits int64.

  - name: matmul-unsigned-empty-sum
    outcome: error
    stage: run
    tier: full
    versions: ">=1.32"
    message: 'MutableData.*Tensor type mismatch'
    where: {op: MatMul, dtype: [uint32, uint64], empty: true}
    does: Where the summed axis is empty it fills the result as the signed type, which its own check rejects.

  - name: einsum-of-an-empty-ellipsis-crashes
    outcome: crash
    versions: ">=1.32"
    processor: {has: sse2}  # x86, on which an integer division by zero traps
    message: SIGFPE
    where: {op: Einsum, scenario: empty_ellipsis, empty: true}
    does: With "i...,i->..." on the shapes [2, 0] and [2], the process dies of a division by zero.
    standard: The output has the axes of the ellipsis, and so is empty.
