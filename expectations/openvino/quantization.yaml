format: 1
backend: openvino
faults:
  - name: quantization-overflows-before-it-saturates
    outcome: fail
    versions: ">=2026.5"
    where: {op: QLinearConv, constant: y_scale, attributes: {y_scale: 1.0e-12}}
    wrong: expected == highest and got == lowest
    does: A quotient past the range of int32 gives the lowest value of the type, even when it is positive.
    standard: The result saturates, so a large positive one is the highest value.

  - name: dequantization-loses-digits-near-the-zero-point
    outcome: fail
    versions: ">=2026.5"
    where:
      op: DequantizeLinear
      constant: x_zero_point
      when: x_zero_point != 0 and expected == 0 and highest < 3.4e38
    wrong: >-
      abs(got - expected) <= abs(x_scale) * (1 + abs(x_zero_point) / 2 ** 11) / (1 + 63 * (abs(x_zero_point) < 256)) * 2
    does: >-
      For a 16-bit result it rounds the scale or the zero point on the way. So the zero point 7 itself gives 0.00012,
      and near 32767 results are a step out.
    standard: y = (x - x_zero_point) * x_scale has an exact difference and one rounding.

  - name: quantization-adds-the-zero-point-before-it-rounds
    outcome: fail
    versions: ">=2026.5"
    where:
      - op: QuantizeLinear
        types: {T1: float32}
        dtype: [int8, uint8, int16, uint16, int4, uint4]
        values: [edges, midpoints]
        unless: {types: {T2: [float16, bfloat16, float8e8m0]}}
        when: y_zero_point != 0
      - op: QuantizeLinear
        types: {T1: float32}
        values: [edges, midpoints]
        scenario: [every_tie, output_dtype, unsaturated]
        dtype: [int16, int4]
      - op: QuantizeLinear
        types: {T1: float32}
        values: [edges, midpoints]
        scenario: [every_tie, output_dtype]
        dtype: int8
        runtime: y_scale
      - {op: QLinearMatMul, scenario: [ties, float8_operands], when: y_zero_point % 2 == 1}
    wrong: abs(got - expected) == 1
    does: With a scale of 2 and the zero point 7, -1 and 1 become 6 and 8. A neighbour of a tie is taken for the tie.
    standard: x / y_scale is rounded to the nearest even number, so both become 7.

  - name: quantization-by-a-negative-scale
    outcome: fail
    versions: ">=2026.5"
    where: {op: QuantizeLinear, constant: y_scale, when: y_scale < 0}
    wrong: got == lowest
    does: In the scenario with y_scale=-0.25, every element becomes -128.
    standard: y = saturate(x / y_scale + y_zero_point), whatever the sign.

  - name: quantization-ignores-its-precision
    outcome: fail
    versions: ">=2026.5"
    where:
      op: QuantizeLinear
      version: [23, 24, 25, 28, 29]
      dtype: [int8, int16]
      when: matters(precision=1)
      unless: {values: edges}
    wrong: as_if(precision=1) or abs(got - expected) <= 1
    does: It divides in float32, whatever precision and the type of the scale say.
    standard: The division has the type that precision names, and by default the scale's.

  - name: quantization-to-float8
    outcome: fail
    versions: ">=2026.5"
    where:
      op: QuantizeLinear
      dtype: [float8e4m3fn, float8e5m2]
      when: not isfinite(expected) or matters(x=float16(x / y_scale) * y_scale)
      unless: {scenario: narrow_output_dtype}
    wrong: not isfinite(expected) and abs(got) == highest or near(got, expected, 0.34)
    does: >-
      It clamps whatever saturate says, which also turns NaN into the lowest number. Then it rounds twice, as Cast does.
    standard: NaN stays NaN, saturate=0 gives NaN or an infinity, and the rest is rounded once.

  - name: qlinearmatmul-with-float8-zero-points
    outcome: fail
    versions: ">=2026.5"
    where: {op: QLinearMatMul, scenario: float8_zero_points, types: {T3: float8e4m3fn}}
    wrong: abs(got - expected + y_zero_point) <= abs(expected) / 4 + 1
    does: With a float8 result whose zero point is 3, the results are 3 too low.
    standard: The zero point is added to the quotient.

  - name: dynamic-quantization-rounds-ties-away
    outcome: fail
    versions: ">=2026.5"
    where:
      op: DynamicQuantizeLinear
      scenario: exact
      when: abs(x * 255 / (maximum(max(x), 0) - minimum(min(x), 0))) % 2 == 0.5
    wrong: abs(got - expected) == 1
    does: A quotient of 2.5 becomes 3.
    standard: It rounds to the nearest, with ties to even.

  - name: dynamic-quantization-of-zeros-has-no-scale
    outcome: fail
    versions: ">=2026.5"
    where: {op: DynamicQuantizeLinear, scenario: zeros}
    wrong: got == 0
    does: For an input of zeros, y_scale is 0.
    standard: If the range is empty, y_scale is 1.

  - name: qlinearmatmul-of-a-vector
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: 'Parameter axis \S+ out of tensor range'
    where: {op: QLinearMatMul, scenario: shapes}

  - name: qlinearmatmul-takes-scales-for-scalars
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: 'Scalar value can''t be derived from a node'
    where: {op: QLinearMatMul}
