format: 1
op: If
versions: [1, 11, 13, 16, 19, 21, 23, 24, 25]
reference: {1: control.if_of_one_shape, 11: control.if_}
accuracy: copy
captures: {a: V, b: V, inner: bool, index: int64}
types: {V: [tensors]}
inputs:
  cond: {value: 1, supply: runtime}
  a: {shape: [3, 3]}
  b: {shape: [3, 3]}
attributes:
  then_branch: "yes () => ($V[3, 3] first) { first = Identity(a) }"
  else_branch: "no () => ($V[3, 3] second) { second = Identity(b) }"
values: [ordinary, specials]
scenarios:
  otherwise:
    types: {V: [tensors]}
    inputs: {cond: {value: 0}}
    values: [specials]
  constant_condition:  # the branch can be inlined
    inputs: {cond: {value: 0, supply: constant}}
    values: [ordinary]
  condition_of_higher_rank:  # it "must contain a single element"
    values: [ordinary]
    vary: {cond: [[0], [[1]]]}
  undeclared_shapes:
    attributes:
      then_branch: "yes () => ($V[] first) { first = Identity(a) }"
      else_branch: "no () => ($V[] second) { second = Identity(b) }"
    values: [ordinary]
    combine: zip
    vary:
      cond: [1, 0, 0]
      a: [[], [2, 0], [3, 67]]
      b: [[], [2, 0], [3, 67]]
  arithmetic:  # the branches use the same names, and one declares no type
    accuracy: arithmetic
    inputs: {a: {multiple_of: 0.25}, b: {shape: [3], multiple_of: 0.25}}
    attributes:
      then_branch: "yes () => ($V[3, 3] y) { t = Add(a, b) y = Mul(t, a) }"
      else_branch: "no () => (y) { t = Mul(a, b) y = Sub(t, a) }"
    values: [ordinary]
    vary: {cond: [0]}
  constants:
    types: {V: [float32]}
    inputs: {a: null, b: null}
    attributes:
      then_branch: "yes () => (float[3] y) { y = Constant <value = float[3] {1.1, 2, 3}> () }"
      else_branch: "no () => (float[3] y) { y = Constant <value = float[3] {-4, 5.7, 6}> () }"
    vary: {cond: [0]}
  initializers:  # each branch has its own of one name, and one reads an outer one
    since: 11
    types: {V: [float32]}
    accuracy: arithmetic
    inputs: {a: {multiple_of: 0.25}, b: {value: [0.5, -2, 7]}}
    attributes:
      then_branch: "yes () => (float[3, 3] y) <float[3] w = {1, 2, 3}> { y = Add(a, w) }"
      else_branch: "no () => (float[3, 3] y) <float[3] w = {-4, 5, 6}> { t = Mul(a, w) y = Add(t, b) }"
    values: [ordinary]
    vary: {cond: [0]}
  initializer_as_output:
    since: 11
    types: {V: [float32]}
    inputs: {b: null}
    attributes:
      else_branch: "no () => (float[3, 3] w) <float[3, 3] w = {1, 2, 3, 4, 5, 6, 7, 8, 9}> { }"
    values: [ordinary]
    vary: {cond: [0]}
  several_outputs:  # they go by position, whatever their names
    outputs: [outputs_0, outputs_1, outputs_2]
    typed: {outputs_1: bool}
    attributes:
      then_branch: |
        yes () => ($V[3, 3] p, bool[3, 3] q, $V[3, 3] r) { p = Identity(a) q = Less(a, b) r = Identity(b) }
      else_branch: |
        no () => ($V[3, 3] r, bool[3, 3] q, $V[3, 3] p) { p = Identity(a) q = Less(b, a) r = Identity(b) }
    values: [ordinary]
    vary: {cond: [0]}
  different_shapes:
    since: 11
    inputs: {a: {shape: [2, 3]}, b: {shape: [4, 1]}}
    attributes:
      then_branch: "yes () => ($V[2, 3] first) { first = Identity(a) }"
      else_branch: "no () => ($V[4, 1] second) { second = Identity(b) }"
    values: [ordinary]
    vary: {cond: [0]}
  different_ranks:  # a model's own output must declare a rank, so an inner If has them
    since: 11
    inputs: {a: {shape: [2, 3]}, b: {shape: [4]}, inner: {value: 1, supply: runtime}}
    attributes:
      then_branch: |
        yes () => ($V[N] flat) <int64[1] all = {-1}> {
          either = If(inner) <
            then_branch = matrix () => ($V[2, 3] first) { first = Identity(a) },
            else_branch = vector () => ($V[4] second) { second = Identity(b) }
          >
          flat = Reshape(either, all)
        }
      else_branch: "no () => ($V[4] other) { other = Identity(b) }"
    values: [ordinary]
    vary: {inner: [0]}
  nested:  # the inner branches read from both scopes around them
    accuracy: arithmetic
    inputs: {a: {multiple_of: 0.25}, b: {multiple_of: 0.25}, inner: {value: 1, supply: runtime}}
    attributes:
      then_branch: |
        yes () => ($V[3, 3] y) {
          t = Add(a, b)
          y = If(inner) <
            then_branch = both () => ($V[3, 3] p) { p = Mul(t, a) },
            else_branch = outer_only () => ($V[3, 3] q) { q = Mul(t, b) }
          >
        }
    values: [ordinary]
    combine: zip
    vary:
      cond: [1, 1, 0]
      inner: [1, 0, 1]
  guarded_index:  # the branch that is not taken would index out of bounds
    since: 11
    inputs: {cond: {value: 0}, index: {value: [0, 1, 3], supply: runtime}}
    attributes:
      then_branch: "yes () => ($V[3, 3] rows) { rows = Gather(a, index) }"
    values: [ordinary]
  guarded_division:  # the branch that is not taken would divide by zero
    since: 25
    types: {V: [int32]}
    inputs: {cond: {value: 0}, b: {shape: [3, 3], range: [0, 0]}}
    attributes:
      then_branch: "yes () => ($V[3, 3] y) { quotient = Div(a, b) y = Add(quotient, a) }"
      else_branch: "no () => ($V[3, 3] same) { same = Identity(a) }"
    values: [ordinary]
  sequences:
    since: 13
    types:
      V: [seq(float32), seq(float64), seq(float16), seq(int32), seq(int64), seq(uint32), seq(uint64), seq(int8),
          seq(uint8), seq(int16), seq(uint16), seq(bool), seq(complex64), seq(complex128), seq(string)]
    typed: {a: element(V), b: element(V)}
    inputs: {a: {shape: [3]}, b: {shape: [3]}}
    attributes: &constructed
      then_branch: "yes () => ($V[3] two) { two = SequenceConstruct(a, b) }"
      else_branch: "no () => ($V[3] three) { three = SequenceConstruct(b, b, a) }"
    values: [ordinary]
  longer_sequence:
    since: 13
    types: {V: [seq(float32)]}
    typed: {a: element(V), b: element(V)}
    inputs: {cond: {value: 0}, a: {shape: [3]}, b: {shape: [3]}}
    attributes: *constructed
    values: [ordinary]
  captured_sequences:
    since: 16
    types: {V: [seq(float32)]}
    inputs: {a: {sequence: [[2, 3], [1], []]}, b: {sequence: []}}
    attributes: &passed_on
      then_branch: "yes () => ($V[] first) { first = Identity(a) }"
      else_branch: "no () => ($V[] second) { second = Identity(b) }"
    values: [ordinary]
    vary: {cond: [0]}
  optionals:
    since: 16
    types:
      V: [optional(float32), optional(float64), optional(float16), optional(int32), optional(int64),
          optional(uint32), optional(uint64), optional(int8), optional(uint8), optional(int16), optional(uint16),
          optional(bool), optional(complex64), optional(complex128), optional(string), optional(seq(float32)),
          optional(seq(float64)), optional(seq(float16)), optional(seq(int32)), optional(seq(int64)),
          optional(seq(uint32)), optional(seq(uint64)), optional(seq(int8)), optional(seq(uint8)),
          optional(seq(int16)), optional(seq(uint16)), optional(seq(bool)), optional(seq(complex64)),
          optional(seq(complex128)), optional(seq(string))]
    typed: {a: held(V), b: held(V)}
    inputs: {a: {shape: [3]}, b: {shape: [3]}}
    attributes:
      then_branch: "yes () => ($V[3] first) { first = Optional(a) }"
      else_branch: "no () => ($V[3] second) { second = Optional(b) }"
    values: [ordinary]
  empty_optional:
    since: 16
    types: {V: [optional(float32), optional(seq(float32))]}
    typed: {a: held(V)}
    inputs: {a: {shape: [3]}, b: null}
    attributes:
      then_branch: "yes () => ($V[3] something) { something = Optional(a) }"
      else_branch: "no () => ($V[3] nothing) { nothing = Optional <type = $held(V)[3]> () }"
    values: [ordinary]
    vary: {cond: [0]}
  captured_optionals:
    since: 16
    types: {V: [optional(float32), optional(seq(float32))]}
    inputs: {a: {shape: [3]}, b: {shape: [3], empty: true}}
    attributes: *passed_on
    values: [ordinary]
    vary: {cond: [0]}
  through_a_loop:  # a branch cannot return an outer value itself, and only Loop passes these types on
    since: 16
    types:
      V: [seq(bfloat16), seq(float8e4m3fn), seq(float8e4m3fnuz), seq(float8e5m2), seq(float8e5m2fnuz),
          seq(float8e8m0), seq(int4), seq(uint4), seq(float4e2m1), seq(int2), seq(uint2), optional(bfloat16),
          optional(float8e4m3fn), optional(float8e4m3fnuz), optional(float8e5m2), optional(float8e5m2fnuz),
          optional(float8e8m0), optional(int4), optional(uint4), optional(float4e2m1), optional(int2),
          optional(uint2), optional(seq(bfloat16))]
    inputs: {a: {shape: [3]}, b: {shape: [3]}}
    attributes:
      then_branch: |
        yes () => ($V[3] first) <int64 once = {1}, bool start = {1}> {
          first = Loop(once, start, a) <
            body = keep (int64 i, bool go, $V[3] x) => (bool again, $V[3] x) { again = Less(once, i) }
          >
        }
      else_branch: |
        no () => ($V[3] second) <int64 once = {1}, bool start = {1}> {
          second = Loop(once, start, b) <
            body = keep (int64 i, bool go, $V[3] x) => (bool again, $V[3] x) { again = Less(once, i) }
          >
        }
    values: [ordinary]
  real_sizes:
    costly: true
    inputs: {a: {shape: [9, 67, 131]}, b: {shape: [9, 67, 131]}}
    attributes:
      then_branch: "yes () => ($V[N, C, L] first) { first = Identity(a) }"
      else_branch: "no () => ($V[N, C, L] second) { second = Identity(b) }"
    values: [ordinary]
