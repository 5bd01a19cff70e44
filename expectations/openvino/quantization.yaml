format: 1
backend: openvino
faults:
  - name: quantization-overflows-before-it-saturates
    outcome: fail
    versions: ">=2026.5"
    where: {op: QLinearConv, scenario: saturation}
    does: A quotient past the range of int32 gives the lowest value of the type, even when it is positive.
    standard: The result saturates, so a large positive one is the highest value.

  - name: dequantization-loses-digits-near-the-zero-point
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: [pattern.qdq_twice, pattern.quantize_dequantize], dtype: int8, runtime: [scale, zero, next_scale,
         next_zero]}
      - {op: DequantizeLinear, dtype: [int8, uint8, int16, uint16], scenario: ["", widest_difference, scales,
         unused_axis, near_the_zero_point, output_dtype]}
    does: It scales before it subtracts. So (95 - 100) * 0.07 is -0.34999943, and the zero point itself does not give 0.
    standard: y = (x - x_zero_point) * x_scale has an exact difference and one rounding.

  - name: quantization-adds-the-zero-point-before-it-rounds
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: QuantizeLinear, dtype: [int8, uint8, int16, uint16, int4, uint4], values: [edges, midpoints]}
      - {op: QLinearMatMul, scenario: [ties, float8_operands]}
    does: With a scale of 2 and the zero point 7, -1 and 1 become 6 and 8. A neighbour of a tie is taken for the tie.
    standard: x / y_scale is rounded to the nearest even number, so both become 7.

  - name: quantization-by-a-negative-scale
    outcome: fail
    versions: ">=2026.5"
    where: {op: QuantizeLinear, attributes: {y_scale: -0.25}}
    does: In the scenario with y_scale=-0.25, every element becomes -128.
    standard: y = saturate(x / y_scale + y_zero_point), whatever the sign.

  - name: quantization-ignores-its-precision
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: QuantizeLinear, types: {T1: float32, T2: [float16, bfloat16]}, dtype: [int8, int16], version: [23, 24, 25,
         28, 29]}
      - {op: QuantizeLinear, scenario: precision}
    does: It divides in float32, whatever precision and the type of the scale say.
    standard: The division has the type that precision names, and by default the scale's.

  - name: quantization-to-float8
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: QuantizeLinear, dtype: [float8e4m3fn, float8e5m2], scenario: [every_tie, saturated, unsaturated,
         unsaturated_in_float16, past_the_largest, float_per_axis, narrow_precision, every_scale]}
    does: >-
      It clamps whatever saturate says, which also turns NaN into the lowest number. Then it rounds twice, as Cast does.
    standard: NaN stays NaN, saturate=0 gives NaN or an infinity, and the rest is rounded once.

  - name: qlinearmatmul-with-float8-zero-points
    outcome: fail
    versions: ">=2026.5"
    where: {op: QLinearMatMul, scenario: float8_zero_points, dtype: float8e4m3fn}
    does: With a float8 result whose zero point is 3, the results are 3 too low.
    standard: The zero point is added to the quotient.

  - name: dynamic-quantization-rounds-ties-away
    outcome: fail
    versions: ">=2026.5"
    where: {op: DynamicQuantizeLinear, scenario: exact}
    does: A quotient of 2.5 becomes 3.
    standard: It rounds to the nearest, with ties to even.

  - name: dynamic-quantization-of-zeros-has-no-scale
    outcome: fail
    versions: ">=2026.5"
    where: {op: DynamicQuantizeLinear, scenario: zeros}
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
