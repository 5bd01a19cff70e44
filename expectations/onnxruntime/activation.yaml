format: 1
backend: onnxruntime
faults:
  - name: logsoftmax-float64-drops-nan
    outcome: fail
    versions: ">=1.32"
    where: {op: LogSoftmax, dtype: float64, values: sparse_nan}
    wrong: expected == nan and 30 < got < 55
    does: In float64, the other elements of a row that holds NaN come back as finite numbers.
    standard: The result is Log(Exp(x) / ReduceSum(Exp(x))), and a NaN in the sum makes the whole row NaN.

  - name: shrink-computes-in-float32
    outcome: fail
    versions: ">=1.32"
    where:
      - op: Shrink
        dtype: float64
        when: tiny < abs(expected) < highest and not near(float32(expected), expected, 1e-15)
      - op: Shrink
        dtype: [float64, int32, int64, uint32, uint64]
        when: isfinite(float32(input)) and not near(answer(input=float32(input)), expected, 1e-15)
      - {op: Shrink, dtype: float64, attributes: {bias: 1}, values: neighbours}
      - {op: Shrink, dtype: [int32, int64, uint32, uint64], when: float32(expected) != expected}
    wrong: >-
      got == answer(input=float32(input)) or near(got, answer(input=float32(input)), 2e-7) or abs(float32(input)) >
      highest
    does: Each element goes through float32, so float64 loses its digits and integers above 2^24 change.
    standard: The result is x - bias or x + bias, in the type of the input.
