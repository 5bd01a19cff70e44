format: 1
backend: tvm-llvm
faults:
  - name: empty-contraction-is-uninitialised
    outcome: fail
    versions: ">=0.27"
    where:
      - {op: [MatMul, Gemm], id: ["*/empty/ordinary", "*/empty/symbolic=*"], when: size(A) == 0}
      - {op: MatMul, id: "*/empty/A:0/B:0", when: size(A) == 0}
      - {op: Einsum, id: "*/Inputs_0:3x0", when: size(first) == 0}
      - {op: [pattern.dequantize_matmul, pattern.dequantize_both_matmul], scenario: empty_sum}
    wrong: got == poison or got == nan
    does: Where the contracted axis is empty, the product is uninitialised memory.
    standard: A sum of no products is 0, as in numpy.matmul.

  - name: gemm-zero-alpha-folded
    outcome: fail
    versions: ">=0.27"
    where: {op: Gemm, version: 29, attributes: {alpha: 0}, values: sparse_nan}
    wrong: as_if(A=where(isnan(A), 0, A))
    does: With alpha=0 a NaN in A does not reach the result.
    standard: The formula and the function body multiply the product by alpha, and 0 * NaN is NaN. Only C is exempt.

  - name: gemm-29-transposes-only-matrices
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'PermuteDims expects the number of input axes'
    where: {op: Gemm, version: 29, attributes: {transA: 1}, unless: {rank: 2}}
    does: The importer permutes A by [1, 0] whatever its rank.
