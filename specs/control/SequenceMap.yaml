format: 1
op: SequenceMap
versions: [17]
reference: control.sequence_map
accuracy: copy
captures: {offset: element(S)}
typed: {out_sequence_1: seq(element(V))}
inputs:
  input_sequence: {shape: [2, 3]}
  additional_inputs_0: {shape: [3]}  # its first axis is as long as the sequence, and is still not mapped over
outputs: [out_sequence_0, out_sequence_1]
attributes:
  body: |
    both ($element(S)[] x, $element(V)[] y) => ($element(S)[] p, $element(V)[] q) {
      p = Identity(x)
      q = Identity(y)
    }
values: [ordinary, specials]
scenarios:
  no_sample:
    inputs: {input_sequence: {sequence: []}}
    values: [ordinary]
  empty_sequences:
    types: {S: [seq(float32)], V: [seq(int64)]}
    inputs: {input_sequence: {sequence: []}, additional_inputs_0: {sequence: []}}
    values: [ordinary]
  one_sample:
    inputs: {input_sequence: {sequence: [[4]]}}
    values: [ordinary]
  ragged:
    types: {S: [seq(float32)], V: [seq(int64)]}
    inputs:
      input_sequence: {sequence: [[2, 3], [1, 5], [0, 2], [4, 1]]}
      additional_inputs_0: {sequence: [[1], [3], [2], [0]]}
    values: [ordinary]
  mixed_ranks:
    inputs: {input_sequence: {sequence: [[2, 3], [], [4], [1, 2, 2]]}}
    values: [ordinary]
  alone:
    types: {S: [seq(float32)], V: [float32]}
    accuracy: arithmetic
    inputs: {input_sequence: {sequence: [[2], [5], [1]], multiple_of: 0.25}, additional_inputs_0: null}
    outputs: [out_sequence_0]
    attributes:
      body: "square (float[N] x) => (float[N] y) { y = Mul(x, x) }"
    values: [ordinary]
  long:  # the order holds however the samples are shared out
    inputs: {input_sequence: {sequence: [[1], [2], [3], [4], [5], [6], [7], [8], [9], [10], [11], [12], [13]]}}
    values: [ordinary]
  tensor_and_sequence:
    accuracy: arithmetic
    types: {S: [seq(float32)], V: [float32]}
    typed: {additional_inputs_1: S}
    inputs:
      input_sequence: {sequence: [[2, 3], [1, 3]], multiple_of: 0.25}
      additional_inputs_0: {multiple_of: 0.25}
      additional_inputs_1: {sequence: [[2, 1], [4, 1]], multiple_of: 0.25}
    outputs: [out_sequence_0]
    attributes:
      body: |
        affine (float[A, 3] x, float[3] scale, float[B, 1] bias) => (float[C, 3] y) {
          scaled = Mul(x, scale)
          y = Add(scaled, bias)
        }
    values: [ordinary]
  more_outputs:  # of other types and shapes than the input
    types: {S: [seq(float32)], V: [float32]}
    typed: {out_sequence_0: seq(bool), out_sequence_1: S, out_sequence_2: seq(int64)}
    inputs: {input_sequence: {sequence: [[2, 3], [1, 3]]}}
    outputs: [out_sequence_0, out_sequence_1, out_sequence_2]
    attributes:
      body: |
        three (float[N, 3] x, float[3] y) => (bool[N, 3] below, float[N, 6] wide, int64[2] size) {
          below = Less(x, y)
          wide = Concat <axis = 1> (x, x)
          size = Shape(x)
        }
    values: [ordinary]
  outer_values:  # a run-time input, an initializer, and one of the body's own
    types: {S: [seq(float32)], V: [float32]}
    accuracy: arithmetic
    inputs:
      input_sequence: {multiple_of: 0.25}
      additional_inputs_0: {value: [1, -2, 0.5]}
      offset: {shape: [2, 1], multiple_of: 0.25}
    outputs: [out_sequence_0]
    attributes:
      body: |
        affine (float[2, 3] x, float[3] scale) => (float[2, 3] y) <float[3] bias = {3, 5, 7}> {
          scaled = Mul(x, scale)
          shifted = Add(scaled, offset)
          y = Add(shifted, bias)
        }
    values: [ordinary]
  passed_through:
    types: {S: [seq(float32)], V: [float32]}
    attributes:
      body: "swap (float[] x, float[] y) => (float[] y, float[] x) { }"
    values: [ordinary]
  branching:
    types: {S: [seq(float32)], V: [float32]}
    inputs: {input_sequence: {sequence: [[], [], [], [], [], []]}, additional_inputs_0: {value: 0}}
    outputs: [out_sequence_0]
    attributes:
      body: |
        larger (float x, float floor) => (float y) {
          below = Less(x, floor)
          y = If(below) <
            then_branch = yes () => (float p) { p = Identity(floor) },
            else_branch = no () => (float q) { q = Identity(x) }
          >
        }
    values: [ordinary]
  real_sizes:
    costly: true
    inputs: {input_sequence: {shape: [9, 67, 131]}}
    values: [ordinary]
  uneven:
    breaks: the sequences have the same length
    types: {V: [seq(float32)]}
    inputs: {additional_inputs_0: {sequence: [[3], [3]]}}
