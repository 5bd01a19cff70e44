format: 1
backend: onnxruntime
faults:
  - name: cast-e5m2-overflows-to-nan
    outcome: fail
    versions: ">=1.32"
    where:
      op: [Cast, CastLike]
      types: {T1: [float64, float32, float16, bfloat16], T2: float8e5m2}
      attributes: {saturate: 0}
      when: 61440 <= abs(input) < 65536
    wrong: got == nan and 61440 <= abs(float32(input)) < 65536
    does: With saturate=0, magnitudes just past the limit, such as 61440 and 65504, become NaN.
    standard: Without saturation, `[x] > FLT_MAX` gives Inf in E5M2.

  - name: cast-e4m3fn-saturates-unasked
    outcome: fail
    versions: ">=1.32"
    where:
      op: [Cast, CastLike]
      types: {T1: [float64, float32, float16, bfloat16], T2: float8e4m3fn}
      attributes: {saturate: 0}
      when: 480 <= abs(float32(input)) < 496
    wrong: expected == nan and got == sign(input) * 448 and abs(input) < 496
    does: With saturate=0, a magnitude from 480 up to 496 becomes 448.
    standard: Without saturation, `[x] > FLT_MAX` gives NaN in E4M3FN.

  - name: cast-float8-to-bool-tests-the-bits
    outcome: fail
    versions: ">=1.32"
    where: {op: Cast, types: {T1: [float8e4m3fn, float8e5m2, float8e8m0], T2: bool}}
    wrong: abs(input) <= 2 ** -127 and got == signbit(input)
    does: Only the byte 0 is false. So -0 is true, and the float8e8m0 number 2^-127 is false.
    standard: '"+/- 0.0 to False; all else to True".'

  - name: cast-writes-scientific-strings
    outcome: fail
    versions: ">=1.32"
    message: 'became ''-?[\d.]+e[-+]\d+'', which is no plain numeral'
    where: {op: Cast, scenario: large_to_strings}
    does: It writes 100000000 as "1e+08".
    standard: Cast reads plain and scientific representations, and writes "plain floating-point representation".

  - name: newest-types-not-folded
    outcome: error
    stage: compile
    tier: full
    versions: ">=1.32"
    message: 'ConstantFolding.*Element type mismatch'
    where:
      - {op: Cast, types: {T2: float8e8m0}, constant: all}
      - {op: Transpose, dtype: [int2, uint2], constant: all}
    does: Constant folding computes a result of float8e8m0, int2 or uint2, and then fails its own check of that type.

  - name: cast-to-float16-dropped-before-a-float32-kernel
    outcome: fail
    versions: ">=1.32"
    processor: {has: sse2}  # other processors have kernels for other types
    message: 'wrong value'
    where:
      - {op: pattern.cast_around_operator}
      - op: [pattern.around_Abs, pattern.around_DepthToSpace, pattern.around_MaxUnpool, pattern.around_Neg,
             pattern.around_Pad, pattern.around_SpaceToDepth, pattern.around_Tile, pattern.around_Where]
        scenario: in_float16
    wrong: float16(got) == expected
    does: >-
      It runs a node for which it has no float16 kernel in float32, and removes the model's own Casts around it. Nothing
      is rounded, even with optimizations off.
    standard: The first Cast's output is a tensor of float16, and these operators only move its numbers or change a sign.
    found_as:
      - [{op: Cast, types: {T2: float16}}, {op: Cast, types: {T1: float16}}, {op: Neg, dtype: float16}]
      - [{op: [Cast, CastLike], types: {T2: float16}, when: isinf(expected) and isfinite(first)}, {dtype: float16}]

  - name: removed-casts-leave-a-subgraph-without-its-value
    outcome: error
    stage: run
    versions: ">=1.32"
    message: 'running If node.*but got: \(null\)'
    where: {op: pattern.cast_round_trip_if}
    does: It removes a Cast and the Cast back, and the branches of an If still read the value that is gone.
    found_as: [[Cast, If]]
