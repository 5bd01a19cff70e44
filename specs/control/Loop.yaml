format: 1
op: Loop
versions: [1, 11, 13, 16, 19, 21, 23, 24, 25]
reference: control.loop
accuracy: copy
captures: {step: V, table: V, limit: float32, flags: bool}
types: {V: [tensors]}
# Most bodies stop the loop a little after M would, so that a backend that heeds only one of the two still ends.
# They compare floats, since Less takes no integer before opset 9.
inputs:
  M: {value: 3}
  cond: {value: 1}
  v_initial_0: {shape: [3]}
  v_initial_1: {shape: [3]}
outputs: [v_final_and_scan_outputs_0, v_final_and_scan_outputs_1, v_final_and_scan_outputs_2]
attributes:
  body: |
    swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) {
      count = Cast <to = 1> (i)
      last = Constant <value = float {5}> ()
      again = Less(count, last)
      next_a = Identity(b)
      next_b = Identity(a)
      seen = Identity(a)
    }
values: [ordinary, specials]
must_reject:
  a scan output has the same shape in each iteration: >-
    It is an error if the dimensions or data type of these scan_outputs change across loop iterations.
scenarios:
  any_length:  # the body names the length of what it carries, so the model can be called again with another
    attributes:
      body: |
        swap (int64 i, bool go, $V[N] a, $V[N] b) => (bool again, $V[N] next_a, $V[N] next_b, $V[N] seen) {
          count = Cast <to = 1> (i)
          last = Constant <value = float {5}> ()
          again = Less(count, last)
          next_a = Identity(b)
          next_b = Identity(a)
          seen = Identity(a)
        }
    values: [ordinary]
  trip_counts:  # the body stops the loop after 6, so a count that is cut to 32 bits shows
    values: [ordinary]
    vary: {M: [1, 4294967298, max]}
  no_iteration:
    inputs: {M: {value: 0}, v_initial_1: null}
    outputs: [v_final_and_scan_outputs_0]
    accuracy: arithmetic
    attributes:
      body: |
        double (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) {
          count = Cast <to = 1> (i)
          last = Constant <value = float {5}> ()
          again = Less(count, last)
          next = Add(a, a)
        }
    values: [ordinary]
    combine: zip
    vary:
      M: [0, -1, 3, null]
      cond: [1, 1, 0, 0]
  empty_scan_output:  # inference gives it the body's shape after an axis for the iterations
    inputs: {M: {value: 0}}
    values: [ordinary]
  empty_scan_output_of_unknown_shape:
    since: 25
    inputs: {M: {value: 0}, v_initial_1: null}
    outputs: [v_final_and_scan_outputs_0, v_final_and_scan_outputs_1]
    attributes:
      body: |
        keep (int64 i, bool go, $V[N] a) => (bool again, $V[N] next, $V[N] seen) {
          again = Identity(go)
          next = Identity(a)
          seen = Identity(a)
        }
    values: [ordinary]
  early_exit:  # the iteration that returns false still counts, and a later true does not
    inputs: {M: {value: 4, supply: runtime}, cond: {supply: runtime}, flags: {value: [1, 0, 1, 1, 0], supply: runtime}}
    attributes: &flagged
      body: |
        swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) {
          again = Gather(flags, i)
          next_a = Identity(b)
          next_b = Identity(a)
          seen = Identity(a)
        }
    values: [ordinary]
    vary: {flags: [[0, 1, 1, 1, 0]]}
  ignored_condition:  # the mode (trip_count, ""): "cond = ...; // ignored"
    inputs: {M: {value: 4}, cond: null, flags: {value: [1, 0, 1, 1, 0]}}
    attributes: *flagged
    values: [ordinary]
  while:  # the data decides when it ends
    accuracy: arithmetic
    inputs:
      M: null
      cond: {supply: runtime}
      v_initial_0: {shape: [], range: [-2, 2], multiple_of: 0.25}
      v_initial_1: null
      step: {shape: [], range: [1, 2], multiple_of: 0.25}
      limit: {value: 7, supply: runtime}
    outputs: [v_final_and_scan_outputs_0, v_final_and_scan_outputs_1]
    attributes:
      body: |
        climb (int64 i, bool go, $V a) => (bool again, $V next, $V seen) {
          next = Add(a, step)
          again = Less(next, limit)
          seen = Identity(next)
        }
    values: [ordinary]
    vary: {limit: [-9]}
  for:  # as exporters write it: the condition is passed through, and the iteration number is an index
    accuracy: arithmetic
    inputs:
      M: {value: 4}
      v_initial_0: {multiple_of: 0.25}
      v_initial_1: null
      table: {shape: [5, 3], multiple_of: 0.25}
      step: {value: [2, -1, 0.5]}
    outputs: [v_final_and_scan_outputs_0]
    attributes:
      body: |
        horner (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) {
          again = Identity(go)
          row = Gather(table, i)
          scaled = Mul(a, step)
          next = Add(scaled, row)
        }
    values: [ordinary]
  iteration_number:  # with nothing carried
    since: 11
    types: {V: [int64]}
    inputs: {M: {value: 4}, v_initial_0: null, v_initial_1: null}
    outputs: [v_final_and_scan_outputs_0, v_final_and_scan_outputs_1]
    typed: {v_final_and_scan_outputs_1: bool}
    attributes:
      body: |
        tell (int64 i, bool go) => (bool again, int64 number, bool was_going) <int64 last = {5}> {
          again = Less(i, last)
          number = Identity(i)
          was_going = Identity(go)
        }
  long:
    since: 25
    types: {V: [int64]}
    inputs: {M: {value: 300}, v_initial_1: null}
    outputs: [v_final_and_scan_outputs_0, v_final_and_scan_outputs_1]
    attributes:
      body: |
        sum (int64 i, bool go, int64[3] a) => (bool again, int64[3] next, int64 number) <int64 last = {310}> {
          again = Less(i, last)
          next = Add(a, i)
          number = Identity(i)
        }
    values: [ordinary]
  sample:  # the text's own example
    since: 11
    types: {V: [int32]}
    inputs: {M: {value: 10}, v_initial_0: {value: 6}, v_initial_1: null, step: {value: 3}}
    outputs: [v_final_and_scan_outputs_0, v_final_and_scan_outputs_1]
    attributes:
      body: |
        sample (int64 i, bool go, int32 b) => (bool again, int32 next, int32 twice) {
          sum = Add(step, b)
          next = Sub(step, b)
          again = Greater(sum, next)
          twice = Add(b, b)
        }
  mixed_types:
    accuracy: arithmetic
    inputs:
      v_initial_0: {shape: [2, 3], multiple_of: 0.25}
      v_initial_1: {shape: []}
      v_initial_2: {shape: [2, 3]}
    outputs:
      [v_final_and_scan_outputs_0, v_final_and_scan_outputs_1, v_final_and_scan_outputs_2,
       v_final_and_scan_outputs_3, v_final_and_scan_outputs_4]
    typed:
      v_initial_1: int64
      v_initial_2: bool
      v_final_and_scan_outputs_1: int64
      v_final_and_scan_outputs_2: bool
      v_final_and_scan_outputs_3: bool
      v_final_and_scan_outputs_4: int64
    attributes:
      body: |
        mixed (int64 i, bool go, $V[2, 3] a, int64 n, bool[2, 3] odd)
            => (bool again, $V[2, 3] next_a, int64 next_n, bool[2, 3] next_odd, bool[2, 3] below, int64 seen) {
          count = Cast <to = 1> (i)
          last = Constant <value = float {5}> ()
          again = Less(count, last)
          next_a = Add(a, count)
          next_n = Add(n, i)
          below = Less(a, count)
          next_odd = Xor(odd, below)
          seen = Identity(n)
        }
    values: [ordinary]
  rotation:  # no node stands between the inputs and the outputs, which go by position and not by name
    inputs: {M: {value: 4}, v_initial_2: {shape: [3]}}
    outputs:
      [v_final_and_scan_outputs_0, v_final_and_scan_outputs_1, v_final_and_scan_outputs_2, v_final_and_scan_outputs_3]
    attributes:
      body: |
        rotate (int64 i, bool go, $V[3] a, $V[3] b, $V[3] c) => (bool again, $V[3] b, $V[3] c, $V[3] a, $V[3] seen) {
          count = Cast <to = 1> (i)
          last = Constant <value = float {5}> ()
          again = Less(count, last)
          seen = Identity(a)
        }
    values: [ordinary]
  one_value_twice:  # it is both carried and scanned
    accuracy: arithmetic
    inputs: {v_initial_1: null}
    outputs: [v_final_and_scan_outputs_0, v_final_and_scan_outputs_1]
    attributes:
      body: |
        double (int64 i, bool go, $V[3] a) => (bool again, $V[3] next, $V[3] next) {
          count = Cast <to = 1> (i)
          last = Constant <value = float {5}> ()
          again = Less(count, last)
          next = Add(a, a)
        }
    values: [ordinary]
  growing:  # only a scan output must keep its shape
    inputs: {v_initial_0: {shape: [0, 2]}, v_initial_1: {shape: [1, 2]}}
    outputs: [v_final_and_scan_outputs_0, v_final_and_scan_outputs_1]
    attributes:
      body: |
        grow (int64 i, bool go, $V[A, 2] a, $V[B, 2] b) => (bool again, $V[C, 2] next_a, $V[D, 2] next_b) {
          count = Cast <to = 1> (i)
          last = Constant <value = float {5}> ()
          again = Less(count, last)
          next_a = Identity(b)
          next_b = Concat <axis = 0> (a, b)
        }
    values: [ordinary]
  shapes:  # a scan output gains an axis, whatever its rank
    attributes:
      body: |
        swap (int64 i, bool go, $V[] a, $V[] b) => (bool again, $V[] next_a, $V[] next_b, $V[] seen) {
          count = Cast <to = 1> (i)
          last = Constant <value = float {5}> ()
          again = Less(count, last)
          next_a = Identity(b)
          next_b = Identity(a)
          seen = Identity(a)
        }
    inputs: {M: {supply: runtime}, cond: {supply: runtime}}
    values: [ordinary]
    combine: zip
    vary:
      v_initial_0: [[], [1], [2, 0], [2, 3, 17]]
      v_initial_1: [[], [1], [2, 0], [2, 3, 17]]
  nested:  # the inner loop runs once more each time, and reads from both scopes around it
    since: 11
    accuracy: arithmetic
    inputs: {v_initial_0: {multiple_of: 0.25}, v_initial_1: null, step: {shape: [3], multiple_of: 0.25}}
    outputs: [v_final_and_scan_outputs_0, v_final_and_scan_outputs_1]
    attributes:
      body: |
        outer (int64 i, bool go, $V[3] a) => (bool again, $V[3] next, $V[3] seen) <int64 last = {5}> {
          again = Less(i, last)
          twice = Add(a, a)
          next = Loop(i, go, twice) <
            body = inner (int64 j, bool going, $V[3] b) => (bool more, $V[3] sum) {
              more = Less(j, last)
              part = Add(b, step)
              sum = Add(part, a)
            }
          >
          seen = Identity(next)
        }
    values: [ordinary]
  branching:
    since: 11
    accuracy: arithmetic
    inputs:
      M: {value: 4}
      v_initial_0: {multiple_of: 0.25}
      v_initial_1: null
      step: {shape: [3], multiple_of: 0.25}
    outputs: [v_final_and_scan_outputs_0]
    attributes:
      body: |
        choose (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) <int64 two = {2}, int64 last = {5}> {
          again = Less(i, last)
          early = Less(i, two)
          next = If(early) <
            then_branch = yes () => ($V[3] sum) { sum = Add(a, step) },
            else_branch = no () => ($V[3] twice) { twice = Add(a, a) }
          >
        }
    values: [ordinary]
  sequences:
    since: 13
    types:
      V: [seq(float32), seq(float64), seq(float16), seq(int32), seq(int64), seq(uint32), seq(uint64), seq(int8),
          seq(uint8), seq(int16), seq(uint16), seq(bool), seq(complex64), seq(complex128), seq(string)]
    typed: {step: element(V)}
    inputs:
      M: {supply: runtime}
      cond: {supply: runtime}
      v_initial_0: {sequence: [[2]]}
      v_initial_1: null
      step: {shape: [2]}
    outputs: [v_final_and_scan_outputs_0]
    attributes:
      body: |
        append (int64 i, bool go, $V[2] rows) => (bool again, $V[2] longer) <int64 last = {5}> {
          again = Less(i, last)
          longer = SequenceInsert(rows, step)
        }
    values: [ordinary]
  from_an_empty_sequence:
    since: 13
    types: {V: [seq(float32)]}
    typed: {table: element(V)}
    inputs:
      M: {supply: runtime}
      cond: {supply: runtime}
      v_initial_0: {sequence: []}
      v_initial_1: null
      table: {shape: [6, 2]}
    outputs: [v_final_and_scan_outputs_0]
    attributes:
      body: |
        collect (int64 i, bool go, $V[2] rows) => (bool again, $V[2] longer) <int64 last = {5}> {
          again = Less(i, last)
          row = Gather(table, i)
          longer = SequenceInsert(rows, row)
        }
    values: [ordinary]
    vary: {M: [0]}
  draining:  # a sequence is carried, and its tensors make a scan output
    since: 13
    types: {V: [seq(float32)]}
    typed: {v_final_and_scan_outputs_1: element(V)}
    inputs: {v_initial_0: {sequence: [[2], [2], [2]]}, v_initial_1: null}
    outputs: [v_final_and_scan_outputs_0, v_final_and_scan_outputs_1]
    attributes:
      body: |
        pop (int64 i, bool go, $V[2] rows) => (bool again, $V[2] fewer, $element(V)[2] row) <int64 zero = {0}> {
          row = SequenceAt(rows, zero)
          fewer = SequenceErase(rows, zero)
          left = SequenceLength(fewer)
          again = Less(zero, left)
        }
    values: [ordinary]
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
    inputs: {M: {supply: runtime}, cond: {supply: runtime}}
    outputs: [v_final_and_scan_outputs_0, v_final_and_scan_outputs_1]
    attributes: &swapping
      body: |
        swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b) <int64 last = {5}> {
          again = Less(i, last)
          next_a = Identity(b)
          next_b = Identity(a)
        }
    values: [ordinary]
  empty_optional:
    since: 16
    types: {V: [optional(float32), optional(seq(float32))]}
    inputs: {M: {supply: runtime}, cond: {supply: runtime}, v_initial_1: {shape: [3], empty: true}}
    outputs: [v_final_and_scan_outputs_0, v_final_and_scan_outputs_1]
    attributes: *swapping
    values: [ordinary]
    vary: {M: [0]}
  filling_an_optional:
    since: 16
    types: {V: [optional(float32)]}
    typed: {table: element(V), v_final_and_scan_outputs_1: bool}
    inputs: {v_initial_0: {shape: [3], empty: true}, v_initial_1: null, table: {shape: [6, 3]}}
    outputs: [v_final_and_scan_outputs_0, v_final_and_scan_outputs_1]
    attributes:
      body: |
        fill (int64 i, bool go, $V[3] a) => (bool again, $V[3] next, bool had) <int64 last = {5}> {
          again = Less(i, last)
          had = OptionalHasElement(a)
          row = Gather(table, i)
          next = Optional(row)
        }
    values: [ordinary]
  passed_through:  # Identity does not take these types, so the body returns its own inputs
    since: 16
    types:
      V: [seq(bfloat16), seq(float8e4m3fn), seq(float8e4m3fnuz), seq(float8e5m2), seq(float8e5m2fnuz),
          seq(float8e8m0), seq(int4), seq(uint4), seq(float4e2m1), seq(int2), seq(uint2), optional(bfloat16),
          optional(float8e4m3fn), optional(float8e4m3fnuz), optional(float8e5m2), optional(float8e5m2fnuz),
          optional(float8e8m0), optional(int4), optional(uint4), optional(float4e2m1), optional(int2),
          optional(uint2), optional(seq(bfloat16))]
    inputs: {M: {supply: runtime}, cond: {supply: runtime}}
    outputs: [v_final_and_scan_outputs_0, v_final_and_scan_outputs_1]
    attributes:
      body: |
        swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] b, $V[3] a) <int64 last = {5}> {
          again = Less(i, last)
        }
    values: [ordinary]
  real_sizes:
    costly: true
    inputs: {v_initial_0: {shape: [67, 1031]}, v_initial_1: {shape: [67, 1031]}}
    attributes:
      body: |
        swap (int64 i, bool go, $V[N, L] a, $V[N, L] b) => (bool again, $V[N, L] next_a, $V[N, L] next_b, $V[N, L] seen) {
          count = Cast <to = 1> (i)
          last = Constant <value = float {5}> ()
          again = Less(count, last)
          next_a = Identity(b)
          next_b = Identity(a)
          seen = Identity(a)
        }
    values: [ordinary]
