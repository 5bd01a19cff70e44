format: 1
backend: reference
faults:
  - name: gemm-integers-pass-through-floats
    outcome: fail
    versions: ">=1.24"
    where: {op: Gemm, dtype: [int64, uint64], values: sparse_large}
    wrong: near(got, expected, 1e-15)
    does: It multiplies the product by the float alpha even where that is 1, which rounds it to 53 bits.
    standard: With the default alpha and beta, Y = A * B + C, and this result fits its integer type.
