format: 1
backend: tvm-llvm
faults:
  - name: fused-self-difference-folded
    outcome: fail
    blame: optimizer
    versions: ">=0.27"
    where:
      op: pattern.self_cancelling
      dtype: [float16, bfloat16, float32, float64]
      values: specials
      runtime: x
      unless: {id: ["*/expose=difference", "*/reuse=difference"]}
    does: Once Sub is fused with its reader, x - x is folded to 0 for floats, whatever x holds.
    standard: In IEEE 754 arithmetic inf - inf and NaN - NaN are NaN.
