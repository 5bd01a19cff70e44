format: 1
backend: tvm-llvm
faults:
  - name: cast-folds-without-saturate-or-round-mode
    outcome: fail
    versions: ">=0.27"
    where: {op: [Cast, CastLike], constant: all, types: {T2: [float8, float8e8m0]}}
    wrong: got == nan and (abs(input) > highest or input == 0) or as_if(round_mode='nearest')
    does: The importer folds a constant with numpy's astype, so a large number becomes NaN, and float8e8m0 rounds to nearest.
    standard: By default a cast to a float of 8 bits saturates, and one to float8e8m0 rounds up.

  - name: cast-fnuz-exponent-bias
    outcome: fail
    versions: ">=0.27"
    where:
      op: [Cast, CastLike]
      dtype: [float8e4m3fnuz, float8e5m2fnuz]
      runtime: input
      unless:
        - {types: {T1: float8e4m3fnuz, T2: float8e4m3fnuz}}
        - {types: {T1: float8e5m2fnuz, T2: float8e5m2fnuz}}
    wrong: >-
      near(got, 2 * expected, 0.25) or near(got, expected / 2, 0.25) or as_if(input=input * 2) or abs(input) < 2 ** -6
      or input == nan or abs(input) > highest / 2 or abs(input) < 2 * tiny
    does: >-
      It uses the exponent bias of E4M3FN and E5M2, so it reads twice an FNUZ number and writes half of one. As for
      those types, it has no case for zeros, subnormals, overflow or NaN.
    standard: The biases of E4M3FNUZ and E5M2FNUZ are 8 and 16.

  - name: cast-ignores-e8m0-round-mode
    outcome: fail
    versions: ">=0.27"
    where:
      op: [Cast, CastLike]
      types: {T2: float8e8m0}
      runtime: input
      unless: {types: {T1: [float8e8m0, int2]}}
      when: >-
        matters(round_mode='nearest') or input * 4 == expected * 3 and round(log(expected) / log(2)) % 2 == 0 or not 2 **
        -127 <= input <= highest
    wrong: input / 1.501 <= got <= input * 1.334 or not 2 ** -126 <= input <= highest
    does: It rounds to nearest with ties to an even exponent, whatever round_mode says, and does not saturate.
    standard: round_mode is `up` by default, `nearest` rounds ties up, and the table gives the results at the limits.

  - name: cast-reads-float8-as-normal-numbers
    outcome: fail
    versions: ">=0.27"
    where:
      op: [Cast, CastLike]
      types: {T1: [float8e4m3fn, float8e5m2, float8e8m0]}
      runtime: input
      unless:
        - {types: {T1: float8e8m0, T2: float8e8m0}}
        - {types: {T1: float8e4m3fn, T2: float8e4m3fn}}
        - {types: {T1: float8e5m2, T2: float8e5m2}}
        - {types: {T1: [float8e5m2, float8e8m0]}, when: all(2 ** -14 <= abs(input) < 2 ** 15)}
    wrong: abs(input) < 2 ** -6 or not isfinite(input) or abs(input) > highest
    does: >-
      It moves the exponent and the mantissa into a wider float with no case for zeros, subnormals, infinities or NaN.
      In float8e4m3fn, 0 is read as 0.0078125 and NaN as 480; in float8e8m0, NaN is read as infinity.
    standard: A cast keeps a value that the target holds, and saturates an infinity if the target is a float8.

  - name: cast-writes-float8-as-normal-numbers
    outcome: fail
    versions: ">=0.27"
    where:
      - {op: [Cast, CastLike], types: {T1: [float32, float64, float16, bfloat16, int32, uint64], T2: float8e4m3fn}, runtime: input}
      - {op: [Cast, CastLike], types: {T1: [float32, float64, float16, bfloat16, int32, uint64], T2: float8e5m2}, runtime: input, unless: {values: ordinary}}
    wrong: not tiny <= abs(input) <= highest
    does: >-
      The exponent wraps in place of saturating, so an infinity becomes 1 and NaN becomes 1.5. Subnormal results are
      wrong, and -0 loses its sign.
    standard: The two tables give the result for zeros, NaN, infinities and overflow. All else is rounded to nearest even.

  - name: cast-float4-to-bool-reads-past-its-input
    outcome: [fail, crash]
    versions: ">=0.27"
    where: {op: Cast, types: {T1: float4e2m1, T2: bool}}
    wrong: any(got) and not all(got)
    does: TVM's binding packs two elements into a byte, and the compiled code tests a whole byte for each element.
    standard: '"+/- 0.0 to False; all else to True".'

  - name: cast-float6-negative-zero-is-true
    outcome: fail
    versions: ">=0.27"
    where: {op: Cast, types: {T1: [float6e2m3, float6e3m2], T2: bool}}
    wrong: input == 0 and signbit(input)
    does: It gives true for -0.
    standard: '"+/- 0.0 to False; all else to True".'

  - name: cast-packed-float-has-no-llvm-code
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'from\.MatchesCode\(DLDataTypeCode::kDLFloat\) && to\.MatchesCode'
    where: {op: [Cast, CastLike], dtype: [float4e2m1, float6e2m3, float6e3m2]}
    does: No pass rewrites a cast between float4 or float6 and another float, and the code generator fails an internal check.

  - name: cast-to-bfloat16-rounds-a-nan-away
    outcome: fail
    tier: full
    versions: ">=0.27"
    where: {op: Cast, types: {T1: float16, T2: bfloat16}, values: every_value, runtime: input}
    wrong: input == nan and (isinf(got) or got == 0)
    does: >-
      It rounds the bits with no case for NaN. Of float16's NaNs, those with the least payloads become infinities, and
      those with the greatest become zeros.
    standard: A cast between floats gives an infinity only for a number out of range, and NaN is no number.

  - name: cast-fold-needs-numpy-to-know-the-pair
    outcome: error
    stage: load
    tier: full
    versions: ">=0.27"
    message: 'Cannot cast array data from'
    where: {op: Cast, types: {T1: float8e8m0, T2: float8e4m3fnuz}, constant: all}
    does: The importer folds a constant with numpy's astype, which has no cast from float8e8m0 to float8e4m3fnuz.

  - name: cast-to-integer-tests-finiteness
    outcome: error
    versions: ">=0.27"
    stage: compile
    message: 'Data type \S+ not supported for finiteness ops'
    where: {holds: [Cast, CastLike], dtype: [bfloat16, narrow]}
    does: >-
      For a cast to an integer the importer adds an isfinite of its own, which has no kernel for bfloat16 or the
      narrower floats.
    standard: Cast converts each of these types to any integer type.
