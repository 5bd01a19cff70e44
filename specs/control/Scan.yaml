format: 1
op: Scan
versions: [8, 9, 11, 16, 19, 21, 23, 24, 25]
reference: {8: scan.scan_batches, 9: scan.scan_with_axes_from_the_front, 11: scan.scan}
accuracy: copy
captures: {weight: V}
# These shapes serve Scan-8 too, where the first axis is the batch. A packed element starts within a byte.
inputs:
  initial_state_and_scan_inputs_0: {shape: [3, 3]}
  initial_state_and_scan_inputs_1: {shape: [3, 3, 3]}
outputs: [final_state_and_scan_outputs_0, final_state_and_scan_outputs_1]
attributes:
  num_scan_inputs: 1
  body: |
    delay ($V[] state, $V[] x) => ($V[] next, $V[] y) {
      next = Identity(x)
      y = Identity(state)
    }
values: [ordinary, specials]
must_reject:
  a scan output has the same shape in each iteration: >-
    It is an error if the dimensions of these values change across loop iterations.
scenarios:
  batches:
    until: 8
    accuracy: arithmetic
    checker: scan.but_for_the_padding  # the row that changes sequence_lens at run time has a short sequence
    inputs: &batched
      initial_state_and_scan_inputs_0: {shape: [3, 2], multiple_of: 0.25}
      initial_state_and_scan_inputs_1: {shape: [3, 4, 2], multiple_of: 0.25}
    attributes: &horner
      body: |
        horner ($V[2] state, $V[2] x) => ($V[2] next, $V[2] y) {
          twice = Add(state, state)
          next = Add(twice, x)
          y = Identity(next)
        }
    values: [ordinary]
    vary:
      directions: [[0], [1]]
      sequence_lens: [[4, 4, 4]]
  one_batch:
    until: 8
    accuracy: arithmetic
    inputs:
      initial_state_and_scan_inputs_0: {shape: [1, 2], multiple_of: 0.25}
      initial_state_and_scan_inputs_1: {shape: [1, 4, 2], multiple_of: 0.25}
    attributes: *horner
    values: [ordinary]
  short_sequences:  # in reverse, a sequence starts at its own last element
    until: 8
    accuracy: arithmetic
    checker: scan.but_for_the_padding
    inputs: {<<: *batched, sequence_lens: {value: [2, 4, 1]}}
    attributes: *horner
    values: [ordinary]
    vary:
      directions: [[1]]
      sequence_lens: [[3, 3, 3], [3, 0, 4]]
  zipped_batches:
    until: 8
    inputs:
      initial_state_and_scan_inputs_0: {shape: [2, 4, 3]}
      initial_state_and_scan_inputs_1: {shape: [2, 4]}
    typed: {initial_state_and_scan_inputs_1: int64, final_state_and_scan_outputs_0: int64}
    attributes:
      num_scan_inputs: 2
      body: "cross ($V[3] x, int64 n) => (int64 p, $V[3] q) { p = Identity(n) q = Identity(x) }"
    values: [ordinary]
    vary: {directions: [[0, 1], [1, 0], [1, 1]]}
  running:
    since: 9
    accuracy: arithmetic
    inputs: &running
      initial_state_and_scan_inputs_0: {shape: [2], multiple_of: 0.25}
      initial_state_and_scan_inputs_1: {shape: [4, 2], multiple_of: 0.25}
    attributes: *horner
    values: [ordinary]
    combine: zip
    vary:
      initial_state_and_scan_inputs_1: [[4, 2], [4, 2], [4, 2], [4, 2], [1, 2]]
      scan_input_directions: [[0], [1], null, [1], null]
      scan_output_directions: [[0], null, [1], [1], null]
  no_iteration:
    since: 9
    inputs: {<<: *running, initial_state_and_scan_inputs_1: {shape: [0, 2]}}
    attributes: *horner
    values: [ordinary]
  axes:
    since: 9
    inputs: &mapped
      initial_state_and_scan_inputs_0: {shape: [2, 3, 4]}
      initial_state_and_scan_inputs_1: null
    outputs: [final_state_and_scan_outputs_0]
    attributes: &map
      body: "copy ($V[A, B] x) => ($V[A, B] y) { y = Identity(x) }"
    values: [ordinary]
    combine: zip
    vary:
      scan_input_axes: [[0], [1], [2], null, null, [1]]
      scan_output_axes: [[0], null, null, [1], [2], [2]]
  negative_axes:  # an output's axis counts from the back of the output, which has one more than its elements
    since: 11
    inputs: *mapped
    outputs: [final_state_and_scan_outputs_0]
    attributes: *map
    values: [ordinary]
    combine: zip
    vary:
      scan_input_axes: [[-1], [-3], null, [-2]]
      scan_output_axes: [null, [-3], [-1], [-2]]
  zipped:  # each flag goes with a scan input or output, not counting the states
    since: 9
    accuracy: arithmetic
    inputs:
      initial_state_and_scan_inputs_0: {shape: [3], multiple_of: 0.25}
      initial_state_and_scan_inputs_1: {shape: [2]}
      initial_state_and_scan_inputs_2: {shape: [3, 3], multiple_of: 0.25}
      initial_state_and_scan_inputs_3: {shape: [2, 3]}
    outputs:
      [final_state_and_scan_outputs_0, final_state_and_scan_outputs_1, final_state_and_scan_outputs_2,
       final_state_and_scan_outputs_3, final_state_and_scan_outputs_4]
    typed:
      initial_state_and_scan_inputs_1: int64
      initial_state_and_scan_inputs_3: int64
      final_state_and_scan_outputs_1: int64
      final_state_and_scan_outputs_2: int64
      final_state_and_scan_outputs_3: bool
    attributes:
      num_scan_inputs: 2
      scan_input_axes: [0, 1]
      body: |
        both ($V[3] total, int64[2] held, $V[3] x, int64[2] n)
            => ($V[3] sum, int64[2] latest, int64[2] change, bool[3] below, $V[3] before) {
          sum = Add(total, x)
          latest = Identity(n)
          change = Sub(n, held)
          below = Less(x, total)
          before = Identity(total)
        }
    values: [ordinary]
    combine: zip
    vary:
      scan_input_axes: [[0, 1], [0, 1], [1, 1], [1, 1]]
      scan_input_directions: [null, [0, 1], [1, 0], null]
      scan_output_axes: [null, null, null, [1, 0, 1]]
      scan_output_directions: [null, null, [0, 1, 0], [1, 0, 0]]
  fold:  # of scalars, with no scan output
    since: 9
    accuracy: arithmetic
    inputs:
      initial_state_and_scan_inputs_0: {shape: [], multiple_of: 0.25}
      initial_state_and_scan_inputs_1: {shape: [37], multiple_of: 0.25}
    outputs: [final_state_and_scan_outputs_0]
    attributes:
      body: "fold ($V total, $V x) => ($V next) { next = Sub(x, total) }"
    values: [ordinary]
    vary: {initial_state_and_scan_inputs_1: [[0]]}
  swapping:  # no node stands between the states and the outputs
    since: 9
    inputs:
      initial_state_and_scan_inputs_0: {shape: [2]}
      initial_state_and_scan_inputs_1: {shape: [2]}
      initial_state_and_scan_inputs_2: {shape: [3, 2]}
    outputs: [final_state_and_scan_outputs_0, final_state_and_scan_outputs_1, final_state_and_scan_outputs_2]
    attributes:
      body: "swap ($V[2] a, $V[2] b, $V[2] x) => ($V[2] b, $V[2] a, $V[4] y) { y = Concat <axis = 0> (a, x) }"
    values: [ordinary]
  recurrence:  # with one weight from outside and one of the body's own
    since: 9
    types: {V: [float32]}
    accuracy: arithmetic
    inputs:
      initial_state_and_scan_inputs_0: {shape: [1, 2], multiple_of: 0.5}
      initial_state_and_scan_inputs_1: {shape: [3, 1, 3], multiple_of: 0.5}
      weight: {shape: [3, 2], multiple_of: 0.5}
    attributes:
      body: |
        cell (float[1, 2] h, float[1, 3] x) => (float[1, 2] next, float[1, 2] y) <float[2, 2] r = {1, -2, 0.5, 1}> {
          fed = MatMul(x, weight)
          kept = MatMul(h, r)
          next = Add(fed, kept)
          y = Identity(next)
        }
    values: [ordinary]
  nested:  # the inner one reads a row in both directions at once
    since: 9
    accuracy: arithmetic
    inputs:
      initial_state_and_scan_inputs_0: {shape: [], multiple_of: 0.25}
      initial_state_and_scan_inputs_1: {shape: [2, 4], multiple_of: 0.25}
    attributes:
      body: |
        rows ($V start, $V[4] row) => ($V end, $V[4] steps) {
          end, steps = Scan(start, row, row) <
            num_scan_inputs = 2,
            scan_input_directions = [0, 1],
            body = columns ($V total, $V ahead, $V behind) => ($V next, $V step) {
              next = Add(total, ahead)
              step = Sub(next, behind)
            }
          >
        }
    values: [ordinary]
  real_sizes:
    costly: true
    inputs:
      initial_state_and_scan_inputs_0: {shape: [9, 131]}
      initial_state_and_scan_inputs_1: {shape: [67, 9, 131]}
    since: 9
    values: [ordinary]
  changing_output:  # each step keeps as many rows as its first row has positive numbers
    breaks: a scan output has the same shape in each iteration
    since: 9
    types: {V: [float32]}
    attributes:
      body: |
        keep ($V[] state, $V[] x) => ($V[] next, $V[] y) {
          first = Constant <value = int64 {0}> ()
          row = Gather(x, first)
          zeros = Sub(row, row)
          positive = Greater(row, zeros)
          next = Identity(state)
          y = Compress <axis = 0> (x, positive)
        }
  changing_output_in_a_batch:  # each step repeats its row as often as that has positive numbers
    breaks: a scan output has the same shape in each iteration
    until: 8
    types: {V: [float32]}
    attributes:
      body: |
        repeat ($V[] state, $V[] x) => ($V[] next, $V[] y) {
          zeros = Sub(x, x)
          positive = Greater(x, zeros)
          ones = Cast <to = 1> (positive)
          count = ReduceSum(ones)
          repeats = Cast <to = 7> (count)
          next = Identity(state)
          y = Tile(x, repeats)
        }
