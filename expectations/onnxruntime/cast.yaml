format: 1
backend: onnxruntime
faults:
  - name: cast-rounds-through-float32
    outcome: fail
    versions: ">=1.32"
    where:
      - {op: [Cast, CastLike], types: {T1: float64, T2: float8}, values: midpoints}
      - {op: Cast, types: {T1: [float64, int32, int64], T2: float8e8m0}, values: edges}
      - {op: Cast, types: {T1: float64, T2: float8e8m0}, values: midpoints, attributes: {round_mode: nearest}}
    wrong: as_if(input=float32(input)) or abs(float32(input)) > 2 ** 30 and near(got, expected, 1)
    does: >-
      It rounds to float32 first, so a number just past a boundary is taken for the boundary itself. 0.6562500000000001
      becomes 0.625 in float8e4m3fn, and 16777217 is rounded "up" to 16777216 in float8e8m0.
    standard: The tables and round_mode round x itself, which gives 0.6875 and 33554432.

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
      when: 480 <= abs(input) < 496
    wrong: expected == nan and got == sign(input) * 448 and abs(input) < 496
    does: With saturate=0, a magnitude from 480 up to 496 becomes 448.
    standard: Without saturation, `[x] > FLT_MAX` gives NaN in E4M3FN.

  - name: cast-e5m2-to-itself-does-not-saturate
    outcome: fail
    versions: ">=1.32"
    where: {op: Cast, types: {T1: float8e5m2, T2: float8e5m2}, attributes: {saturate: [null, 1]}}
    wrong: isinf(input) and got == input
    does: It returns its input, infinities included.
    standard: By default an infinity becomes FLT_MAX. The table makes no exception for an input of the target's type.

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
