format: 1
backend: tvm-llvm
faults:
  - name: quantize-divides-in-the-wider-type
    outcome: fail
    versions: ">=0.27"
    message: 'wrong value'
    where: {op: QuantizeLinear, version: [23, 24, 25, 28], types: {T1: float32, T2: float16}}
    wrong: as_if(precision=1) or abs(got - expected) == 1
    does: It divides a float32 x by a float16 scale in float32.
    standard: From opset 23, "the type of y_scale determines the precision of the division operation".

  - name: quantize-adds-and-saturates-in-float16
    outcome: fail
    versions: ">=0.27"
    message: 'wrong value'
    where: {op: QuantizeLinear, scenario: sixteen_bits, types: {T1: float16}, when: highest > 255}
    wrong: abs(got - expected) <= 32 or expected >= highest - 32 and got == lowest
    does: >-
      For a float16 x it adds the zero point and clips in float16. That cannot hold 32767, so a value that should
      saturate there becomes -32768.
    standard: The rounded quotient plus the zero point saturates to [-32768, 32767].

  - name: dynamicquantize-zero-range
    outcome: fail
    versions: ">=0.27"
    message: 'wrong value'
    where: {op: DynamicQuantizeLinear, scenario: zeros}
    wrong: output == 'y_scale' and got == 0 or output != 'y_scale' and got == 255
    does: For an input of zeros the scale is 0, and 0 / 0 is quantized to 255.
    standard: If the range is empty the scale is 1, and both the zero point and y are 0.

  - name: matmulinteger-empty-sum-unwritten
    outcome: fail
    versions: ">=0.27"
    where: {op: MatMulInteger, id: '*/A:3x0/*'}
    wrong: any(got == poison)
    does: Where the summed axis is empty it leaves the output uninitialised.
    standard: As in numpy.matmul the sum of no products is 0.

  - name: per-axis-scale-needs-a-provably-equal-length
    outcome: error
    stage: load
    tier: full
    versions: ">=0.27"
    message: 'Size mismatch: .*relax\.(de)?quantize'
    where: [{holds: [QuantizeLinear, DequantizeLinear], symbolic: true}]
    does: It rejects a symbolic axis beside a scale of fixed length, though they match.
