format: 1
backend: reference
faults:
  - name: cast-e8m0-does-not-saturate-infinity
    outcome: fail
    versions: ">=1.24"
    where:
      - {op: [Cast, CastLike], types: {T1: [float32, float64, bfloat16], T2: float8e8m0}, attributes: {saturate: [null, 1]}, values: specials}
      - {op: Cast, types: {T1: float8e5m2, T2: float8e8m0}}
    wrong: input == inf and got == nan
    does: An infinity becomes NaN, with or without saturation.
    standard: With saturate and round_mode=up, the table gives E8M0_MAX for Inf.

  - name: cast-e8m0-saturates-unasked
    outcome: fail
    versions: ">=1.24"
    where: {op: Cast, scenario: limits_of_e8m0, attributes: {saturate: 0}}
    wrong: expected == nan and as_if(saturate=1)
    does: With saturate=0, zero and the numbers under 2^-127 become 2^-127, and those just over 2^127 become 2^127.
    standard: For non-saturate + nearest, the table gives NaN for 0, for x < E8M0_MIN and for x > E8M0_MAX.

  - name: cast-writes-scientific-strings
    outcome: fail
    versions: ">=1.24"
    libraries: {numpy: ">=2.3"}
    message: 'became ''-?[\d.]+e[-+]\d+'', which is no plain numeral'
    where:
      - {op: Cast, scenario: large_to_strings, types: {T1: float32}}
      - {op: Cast, scenario: reserved_to_strings, types: {T1: float16}}
    does: It takes numpy's spelling, which is "1e+08" for that float32 and "1e+03" for that float16.
    standard: Cast reads plain and scientific representations, and writes "plain floating-point representation".

  - name: cast-strings-to-ml-dtypes
    outcome: error
    stage: run
    versions: ">=1.24"
    message: "expected number, got str|'>=' not supported between instances of 'str' and 'float'"
    where: {op: Cast, types: {T1: string, T2: [bfloat16, narrow]}}
    does: It hands the strings to a conversion or a clip that takes only numbers.

  - name: cast-ml-dtypes-to-strings
    outcome: error
    stage: run
    versions: ">=1.24"
    message: "cannot cast dtype \\w+ to <class 'numpy.dtypes.StrDType'>"
    where: {op: Cast, types: {T1: [bfloat16, narrow], T2: string}}
    does: It calls astype(np.str_), which the types of ml_dtypes lack.

  - name: cast-between-narrow-types-missing
    outcome: error
    stage: run
    versions: ">=1.24"
    libraries: {ml_dtypes: "<0.7"}
    message: "Cannot cast (array data|scalar) from dtype\\("
    where: {op: Cast, types: {T1: narrow, T2: narrow}}
    does: It calls astype, and ml_dtypes before 0.7 lacks the conversion for some pairs, such as uint4 to int4.
    standard: Conversion from any numerical type to any other is always allowed.
