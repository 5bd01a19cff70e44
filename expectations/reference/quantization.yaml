format: 1
backend: reference
faults:
  - name: quantize-wraps-in-int32-before-saturating
    outcome: fail
    versions: ">=1.24"
    processor: {has: sse2}  # x86
    message: 'wrong value'
    where:
      - {op: QuantizeLinear, scenario: '', values: specials, unless: [{types: {T1: int32}}, {types: {T2: int32}}]}
      - {op: QuantizeLinear, scenario: ['', no_zero_point], values: edges, types: {T1: float16}}
      - {op: QuantizeLinear, attributes: {y_scale: 1.0e-12}}
      - {op: QuantizeLinear, scenario: [saturated, unsaturated], values: specials, dtype: [int4, uint4, int2, uint2]}
    wrong: among(got, [lowest, highest]) and (abs(x) >= min(abs(y_scale)) * 65504 or isinf(x))
    does: >-
      It casts the quotient to int32 before it clips. On x86 one that is infinite or too large becomes the lowest
      value of the type.
    standard: The result saturates, so a large positive quotient gives the highest value.

  - name: quantize-divides-in-the-wider-type
    outcome: fail
    versions: ">=1.24"
    message: 'wrong value'
    where:
      op: QuantizeLinear
      version: [23, 24, 25, 28]
      types: {T1: float32, T2: [float16, bfloat16]}
      attributes: {precision: null}
    wrong: as_if(precision=1)
    does: It divides a float32 x by a 16-bit scale in float32.
    standard: From opset 23, "the type of y_scale determines the precision of the division operation".

  - name: quantized-matmul-row-vector-along-columns
    outcome: fail
    versions: ">=1.24"
    message: 'wrong value'
    where:
      op: [MatMulInteger, QLinearMatMul]
      scenario: per_row_and_column
      when: rank(a_zero_point) == 1 and size(a_zero_point) > 1
    wrong: >-
      got == reshape(sum(reshape(A - a_zero_point, [3, 3, 1]) * (B - b_zero_point), 1), [3, 3]) or abs(got -
      minimum(maximum(y_zero_point + reshape(sum(reshape(a - a_zero_point, [3, 3, 1]) * (b - b_zero_point), 1), [3, 3])
      * a_scale * b_scale / y_scale, lowest), highest)) <= 1
    found_as: [[{op: [MatMulInteger, QLinearMatMul], when: rank(a_zero_point) == 1 and size(a_zero_point) > 1}]]
    does: It broadcasts a vector of zero points for the first matrix along the last axis, which is the summed one.
    standard: For a matrix [M, K], a vector of M elements is per row.

  - name: matmulinteger-row-vector-does-not-broadcast
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'operands could not be broadcast together'
    where: {op: MatMulInteger, scenario: per_row_of_a_wide_matrix}
    does: It broadcasts a zero point per row along the last axis, which fails unless the matrix is square.

  - name: qlinearmatmul-truncates-float8-operands
    outcome: fail
    versions: ">=1.24"
    message: 'wrong value'
    where: {op: QLinearMatMul, scenario: float8_fractions}
    wrong: as_if(a=trunc(a), b=trunc(b))
    found_as: [[{op: QLinearMatMul, when: any(a != trunc(a)) or any(b != trunc(b))}]]
    does: It casts both matrices to int32 before it multiplies them, which drops the fractions of float 8 elements.
    standard: From opset 21 the matrices may be float 8, and the product is that of their values.

  - name: qlinearmatmul-float8-output-has-no-limits
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'Invalid integer data type'
    where: {op: QLinearMatMul, types: {T3: float8}}
    does: It asks numpy.iinfo for the limits of the output's type, which is a float.
