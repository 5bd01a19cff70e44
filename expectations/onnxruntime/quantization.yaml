format: 1
backend: onnxruntime
faults:
  - name: quantized-matmul-empty-sum-unwritten
    outcome: fail
    versions: ">=1.32"
    varies: true
    where:
      - {op: MatMulInteger, id: '*/A:3x0/*'}
      - {op: QLinearMatMul, id: '*/a:3x0/*'}
    does: Where the summed axis is empty it leaves the output uninitialised.
    standard: As in numpy.matmul the sum of no products is 0, which quantizes to y_zero_point.

  - name: quantized-matmul-saturates-pairs-in-int16
    outcome: fail
    versions: ">=1.32"
    varies: true
    message: 'wrong value'
    where: {op: [MatMulInteger, QLinearMatMul], types: {T1: uint8, T2: int8}}
    does: >-
      On a processor with AVX2 and no VNNI, such as an emulated Haswell, uint8 times int8 is wrong for large operands.
      Those kernels add pairs of products in int16, with saturation. With VNNI it is right.
    standard: Products never overflow, and the accumulation may only in 32 bits.
