format: 1
backend: onnxruntime
faults:
  - name: div-mul-fusion-on-integers
    outcome: fail
    blame: optimizer
    versions: ">=1.32"
    message: 'wrong value'
    where: {op: pattern.reciprocal_times, dtype: [int32, int64], unless: {id: "*/swap=reciprocal:0,1"}}
    wrong: got == trunc(b / a) or got == -trunc(b / a)
    does: It turns (1 / a) * b into b / a for integers too, so a = 10 and b = 11 give 1.
    standard: Integer Div truncates, so 1 / 10 is 0, and so is the product.
    found_as: [[{op: Div, dtype: [int32, int64], when: size(A) == 1 and A == 1}, Mul]]

  - name: div-mul-fusion-drops-rank
    outcome: fail
    blame: optimizer
    versions: ">=1.32"
    message: 'wrong shape'
    where:
      - {op: pattern.reciprocal_times, attributes: {one: [[[[1]]]]}}
      - {op: pattern.reciprocal_times, attributes: {one: [[1]]}, rank: 0}
    wrong: near(got, expected)
    does: >-
      It turns (1 / a) * b into b / a wherever the 1 has one element, so the axes that only the 1 has are lost. With
      the shape [1, 1, 1] on matrices, the result is a matrix.
    standard: Div and Mul broadcast, so the result has the highest rank of the three operands.
    found_as: [[{op: Div, when: size(A) == 1 and A == 1 and rank(A) > rank(B)}, Mul]]

  - name: noop-elimination-compares-in-float32
    outcome: fail
    blame: optimizer
    versions: ">=1.32"
    where:
      - {op: pattern.add_zero, scenario: zero_in_float32}
      - {op: pattern.times_one, scenario: one_in_float32}
    wrong: abs(got) == abs(x)
    does: >-
      It rounds a float64 constant to float32 before it looks for 0 or 1. So it removes a product with 1.00000001, and
      the addition of 1e-60.
    standard: The arithmetic is that of float64, in which x * 1.00000001 is not x, and 0 + 1e-60 is not 0.
    found_as:
      - [{op: [Add, Sub], dtype: float64, when: A != 0 and float32(A) == 0 or B != 0 and float32(B) == 0}]
      - [{op: [Mul, Div], dtype: float64, when: A != 1 and float32(A) == 1 or B != 1 and float32(B) == 1}]

  - name: relu-clip-fusion-rejects-type
    outcome: error
    stage: compile
    versions: ">=1.32"
    message: "Unexpected data type for Clip 'min' input"
    where: {op: [pattern.relu_clip, pattern.relu_as_clip_limit], dtype: [float64, int8, int16, int32, int64]}
    does: >-
      The fusion of Relu into Clip reads a constant lower limit only as float32, float16 or bfloat16. On another type it
      throws, where it could leave the two nodes as they are.

  - name: relu-clip-fusion-ignores-input-position
    outcome: fail
    blame: optimizer
    versions: ">=1.32"
    where:
      - {op: pattern.relu_as_clip_limit, constant: low, unless: {id: ["*/expose=high", "*/reuse=high"]}}
      - {op: pattern.relu_clip, id: "*/swap=y:0,2", when: x < 0}
    wrong: got == max(limits) or got == minimum(maximum(high, 0), x)
    does: >-
      It takes a Relu that makes Clip's upper limit for one that makes its data. It drops the Relu and raises the lower
      limit to 0, so with a negative number before the Relu every result is that number.
    standard: The upper limit is Relu's result, which is 0, and the lower limit stays as it is given.
    found_as: [[Relu, {op: Clip, runtime: [min, max]}]]

  - name: not-where-fusion-removes-a-choice
    outcome: error
    stage: compile
    versions: ">=1.32"
    message: "Node input '\\w+' is not a graph input"
    where: {op: pattern.not_where_shared}
    does: It removes a Not that makes Where's condition although Where also chooses from it, so the model does not load.
