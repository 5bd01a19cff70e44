format: 1
backend: onnxruntime
faults:
  - name: quantized-matmul-empty-sum-unwritten
    outcome: fail
    versions: ">=1.32"
    where:
      - {op: MatMulInteger, id: '*/A:3x0/*'}
      - {op: QLinearMatMul, id: '*/a:3x0/*'}
    wrong: got == poison
    does: Where the summed axis is empty it leaves the output uninitialised.
    standard: As in numpy.matmul the sum of no products is 0, which quantizes to y_zero_point.

  - name: quantized-matmul-saturates-pairs-in-int16
    outcome: fail
    versions: ">=1.32"
    processor: {has: avx2, lacks: [avx512_vnni, avx_vnni]}
    message: 'wrong value'
    where:
      - {op: MatMulInteger, types: {T1: uint8, T2: int8}, runtime: B, when: 'max(A) * max(abs(B)) > 2 ** 14'}
      - {op: QLinearMatMul, types: {T1: uint8, T2: int8}, runtime: b, when: 'max(a) * max(abs(b)) > 2 ** 14'}
    wrong: like(got, expected) or near(got, expected, 0.6)
    does: >-
      With AVX2 and no VNNI, pairs of products of uint8 and int8 are added in int16, with saturation. The switch
      session.x64quantprecision mends that only where the second matrix is a constant.
    standard: Products never overflow, and the accumulation may only in 32 bits.

  - name: quantize-e4m3fn-overflow-saturates
    outcome: fail
    versions: ">=1.32"
    message: 'wrong value'
    where:
      op: QuantizeLinear
      dtype: float8e4m3fn
      attributes: {saturate: 0}
      when: expected == nan and isfinite(answer(x=x * 464 / 496)) and isnan(answer(x=x * 464 / 479.99))
    wrong: expected == nan and got == sign(x) * 448
    does: With saturate=0, a quotient from 480 up to 496 in magnitude becomes 448. Those on either side become NaN.
    standard: Without saturation, a value that rounds to more than 448 is NaN.

  - name: quantize-e5m2-overflow-is-nan
    outcome: fail
    versions: ">=1.32"
    message: 'wrong value'
    where:
      - {op: QuantizeLinear, dtype: float8e5m2, attributes: {saturate: 0}, values: [midpoints, edges]}
      - {op: QuantizeLinear, dtype: float8e5m2, scenario: unsaturated_in_float16, values: specials}
    wrong: isinf(expected) and got == nan and isfinite(answer(x=x / 2))
    does: With saturate=0, a quotient from 61440 up to 65536 in magnitude becomes NaN. Larger ones become infinite.
    standard: Without saturation, a value that rounds to more than 57344 is an infinity.
