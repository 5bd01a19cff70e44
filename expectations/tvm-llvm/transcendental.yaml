format: 1
backend: tvm-llvm
faults:
  - name: float16-intrinsics-missing
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'unknown intrinsic'
    where:
      - {op: [Acos, Acosh, Asin, Asinh, Atan, Cosh, Sinh], dtype: float16}
      - op: [pattern.around_Acos, pattern.around_Acosh, pattern.around_Asin, pattern.around_Asinh, pattern.around_Atan,
             pattern.around_Cosh, pattern.around_Sinh]
        scenario: in_float16
    does: These functions have no lowering for float16.

  - name: pow-mixed-types
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'Binary operators must have the same datatype'
    where:
      op: Pow
      version: [12, 13, 15]
      unless:
        - {types: {T: float16, T1: float16}}
        - {types: {T: bfloat16, T1: bfloat16}}
        - {types: {T: float32, T1: float32}}
        - {types: {T: float64, T1: float64}}
        - {types: {T: int32, T1: int32}}
        - {types: {T: int64, T1: int64}}
    does: The importer passes a base and an exponent of different types to an operator that needs one type.

  - name: pow-of-constants-promoted
    outcome: fail
    tier: full
    versions: ">=0.27"
    message: 'wrong dtype'
    where: {op: Pow, types: {T: bfloat16, T1: float32}, constant: all}
    wrong: near(got, expected, 0.02) or float32(bfloat16(got)) == expected
    does: The importer folds two constants with numpy, which gives a bfloat16 base the type of a float32 exponent.
    standard: The output has the type of the base.

  - name: power-takes-bfloat16-for-no-float
    outcome: error
    versions: ">=0.27"
    stage: compile
    message: 'power only applies to float'
    where: {dtype: bfloat16}
    does: >-
      An internal check of TVM's power does not count bfloat16 as a float. That stops Pow, and the operators that the
      importer builds from it.
    standard: Pow takes bfloat16 from opset 13, and LpPool and GlobalLpPool from 22.
