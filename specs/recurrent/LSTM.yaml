format: 1
op: LSTM
versions: [7, 14, 22]
reference:
  7: recurrent.lstm_7
  14: recurrent.lstm
accuracy: transcendental
inputs:  # the weights are small enough to keep the gates from saturating, so that every term shows
  X: {shape: [3, 2, 5], range: [-1, 1]}
  W: {shape: [1, 16, 5], range: [-0.75, 0.75]}
  R: {shape: [1, 16, 4], range: [-0.5, 0.5]}
  B: {shape: [1, 32], range: [-0.5, 0.5]}
  initial_h: {shape: [1, 2, 4], range: [-1, 1]}
  initial_c: {shape: [1, 2, 4], range: [-1, 1]}
  P: {shape: [1, 12], range: [-0.5, 0.5]}
attributes: {hidden_size: 4}
outputs: [Y, Y_h, Y_c]
values: [ordinary]
enums:
  direction: [forward, reverse, bidirectional]
  layout: [0, 1]
  input_forget: [0, 1]
  activations:
    [Relu, Tanh, Sigmoid, Affine, LeakyRelu, ThresholdedRelu, ScaledTanh, HardSigmoid, Elu, Softsign, Softplus]
free: |
  need(rank == 3)
  layout = maybe(between(0, 1)) if version >= 14 else None
  batch, steps = first[:2] if layout else first[1::-1]
  direction = pick(None, 'forward', 'reverse', 'bidirectional')
  ways, hidden_size = 2 if direction == 'bidirectional' else 1, between(1, 5)
  W, R, B = (ways, 4 * hidden_size, first[2]), (ways, 4 * hidden_size, hidden_size), maybe((ways, 8 * hidden_size))
  state = (batch, ways, hidden_size) if layout else (ways, batch, hidden_size)
  initial_h, initial_c, P = maybe(state), maybe(state), maybe((ways, 3 * hidden_size))
  input_forget = maybe(0)
  activations = [pick('Sigmoid', 'Tanh', 'Relu', 'Softsign') for _ in range(3 * ways)] if chance(0.2) else None
  sequence_lens = many(batch, 1, steps) if chance(0.25) else None
  outputs = ['Y_h', 'Y_c'] if sequence_lens else between(1, 3)  # ONNX leaves Y open past a sequence's end
scenarios:
  one_direction:
    vary:
      direction: [forward, reverse]
      layout: [0]
      input_forget: [0]
  bidirectional:
    inputs:
      W: {shape: [2, 16, 5]}
      R: {shape: [2, 16, 4]}
      B: {shape: [2, 32], optional: true}
      initial_h: {shape: [2, 2, 4], optional: true}
      initial_c: {shape: [2, 2, 4]}
      P: {shape: [2, 12]}
    attributes: {direction: bidirectional}
    types: {T: schema}
  batch_first:
    inputs:
      X: {shape: [2, 3, 5]}
      initial_h: {shape: [2, 1, 4]}
      initial_c: {shape: [2, 1, 4]}
    attributes: {layout: 1}
    vary:
      direction: [reverse]
  batch_first_bidirectional:  # the states are square, so a missed transpose keeps their shape
    inputs:
      X: {shape: [2, 3, 5]}
      W: {shape: [2, 16, 5]}
      R: {shape: [2, 16, 4]}
      B: {shape: [2, 32]}
      initial_h: {shape: [2, 2, 4]}
      initial_c: {shape: [2, 2, 4]}
      P: {shape: [2, 12]}
    attributes: {layout: 1, direction: bidirectional}
  lengths:  # without Y, whose padding ONNX leaves open
    inputs:
      X: {shape: [3, 4, 5]}
      sequence_lens: {value: [2, 3, 1, 2], supply: runtime}
      initial_h: {shape: [1, 4, 4]}
      initial_c: {shape: [1, 4, 4]}
    outputs: [Y_h, Y_c]
    vary:
      sequence_lens: [[3, 3, 3, 3], [1, 2, 2, 1], [2, 0, 3, 1]]
      direction: [reverse]
  lengths_bidirectional:
    inputs:
      X: {shape: [3, 4, 5]}
      W: {shape: [2, 16, 5]}
      R: {shape: [2, 16, 4]}
      B: {shape: [2, 32]}
      sequence_lens: {value: [2, 3, 1, 2], supply: runtime}
      initial_h: {shape: [2, 4, 4]}
      initial_c: {shape: [2, 4, 4]}
      P: {shape: [2, 12]}
    attributes: {direction: bidirectional}
    outputs: [Y_h, Y_c]
  lengths_batch_first:
    inputs:
      X: {shape: [4, 3, 5]}
      sequence_lens: {value: [2, 3, 1, 2], supply: runtime}
      initial_h: {shape: [4, 1, 4]}
      initial_c: {shape: [4, 1, 4]}
    attributes: {layout: 1}
    outputs: [Y_h, Y_c]
  lengths_with_y:
    inputs: {sequence_lens: {value: [3, 3]}}
    vary:
      sequence_lens: [[1, 3]]
      direction: [reverse]
  clipped:
    inputs:
      X: {range: [-3, 3]}
      initial_c: {range: [-0.25, 0.25]}  # so that the cell stays within the threshold
    attributes: {clip: 1.25}
    vary:
      direction: [reverse]
      activations: [[Sigmoid, Sigmoid, Tanh]]
  clipped_cell:
    inputs: {initial_c: {range: [-4, 4]}}
    attributes: {clip: 0.5}
  coupled:
    attributes: {input_forget: 1}
  clipped_without_bias:
    inputs: {X: {range: [-3, 3]}, B: null, initial_c: null, P: null}
    attributes: {clip: 1.25}
  activations:
    vary:
      activations: [[Sigmoid, Relu, Tanh], [Tanh, Sigmoid, Relu], [Relu, Tanh, Sigmoid]]
  activations_by_direction:
    inputs:
      W: {shape: [2, 16, 5]}
      R: {shape: [2, 16, 4]}
      B: {shape: [2, 32]}
      initial_h: {shape: [2, 2, 4]}
      initial_c: {shape: [2, 2, 4]}
      P: {shape: [2, 12]}
    attributes: {direction: bidirectional, activations: [Sigmoid, Relu, Tanh, Tanh, Sigmoid, Relu]}
  optional_activations:  # with the defaults of the operators of the same names
    inputs: {X: {range: [-2, 2]}, initial_c: {range: [-5, 5]}}
    vary:
      activations:
        - [Sigmoid, Tanh, LeakyRelu]
        - [Sigmoid, Tanh, ThresholdedRelu]
        - [Sigmoid, Tanh, HardSigmoid]
        - [Sigmoid, Tanh, Elu]
        - [Sigmoid, Tanh, Softsign]
        - [Sigmoid, Tanh, Softplus]
  alpha:
    attributes: {activation_alpha: [0.375]}
    combine: zip
    vary:
      activations:
        - [LeakyRelu, Tanh, Tanh]
        - [ThresholdedRelu, Tanh, Tanh]
        - [HardSigmoid, Tanh, Tanh]
        - [Elu, Tanh, Tanh]
        - [Sigmoid, Tanh, LeakyRelu]
  alpha_and_beta:
    attributes: {activation_alpha: [0.375], activation_beta: [0.625]}
    combine: zip
    vary:
      activations:
        - [Affine, Tanh, Tanh]
        - [ScaledTanh, Tanh, Tanh]
        - [HardSigmoid, Tanh, Tanh]
  alpha_and_beta_in_order:
    inputs:
      W: {shape: [2, 16, 5]}
      R: {shape: [2, 16, 4]}
      B: {shape: [2, 32]}
      initial_h: {shape: [2, 2, 4]}
      initial_c: {shape: [2, 2, 4]}
      P: {shape: [2, 12]}
    attributes:
      direction: bidirectional
      activations: [HardSigmoid, ScaledTanh, Affine, HardSigmoid, Affine, ScaledTanh]
      activation_alpha: [0.375, 1.5, 0.25, 0.5, 0.75, 1.25]
      activation_beta: [0.625, 0.75, 0.375, 0.25, -0.5, 0.5]
  nan:  # it spreads along its own sequence, and to no other
    inputs: {X: {values: [sparse_nan]}}
  saturated:  # past where a naive exp overflows
    inputs: {X: {range: [-400, 400]}}
    types: {T: [float32, float64]}
  saturated_softplus:
    inputs: {X: {range: [-400, 400]}}
    attributes: {activations: [Sigmoid, Softplus, Tanh]}
  open_gates:  # one step whose gates are nearly open, where they lose least, so that bfloat16 has a tight bound
    since: 22
    inputs:
      X: {shape: [1, 9, 5], dtypes: [bfloat16]}
      R: {range: [-0.0625, 0.0625]}
      B: {range: [1.5, 2.5]}
      initial_h: {shape: [1, 9, 4]}
      initial_c: {shape: [1, 9, 4], range: [4, 8]}
      P: null
  hidden_size_from_weights:
    attributes: {hidden_size: null}
  exported:  # constant weights, which backends pack, and sizes past vector widths
    inputs:
      X: {shape: [2, 5, 35]}
      W: {shape: [2, 76, 35], range: [-0.25, 0.25], supply: constant}
      R: {shape: [2, 76, 19], range: [-0.25, 0.25], supply: constant}
      B: {shape: [2, 152], range: [-0.25, 0.25], supply: constant}
      initial_h: {shape: [2, 5, 19]}
      initial_c: {shape: [2, 5, 19]}
      P: {shape: [2, 57], range: [-0.25, 0.25], supply: constant}
    attributes: {hidden_size: 19, direction: bidirectional}
  long:
    inputs:
      X: {shape: [17, 1, 5]}
      initial_h: {shape: [1, 1, 4]}
      initial_c: {shape: [1, 1, 4]}
      R: {range: [-0.125, 0.125]}
  single:
    inputs:
      X: {shape: [1, 1, 1]}
      W: {shape: [1, 4, 1]}
      R: {shape: [1, 4, 1]}
      B: {shape: [1, 8]}
      initial_h: {shape: [1, 1, 1]}
      initial_c: {shape: [1, 1, 1]}
      P: {shape: [1, 3]}
    attributes: {hidden_size: 1}
  empty_batch:
    inputs:
      X: {shape: [3, 0, 5]}
      initial_h: {shape: [1, 0, 4]}
      initial_c: {shape: [1, 0, 4]}
  empty_sequence:
    inputs:
      X: {shape: [0, 2, 5]}
    outputs: [Y]
  real_sizes:
    costly: true
    inputs:
      X: {shape: [3, 9, 515]}
      W: {shape: [1, 524, 515], range: [-0.0625, 0.0625], supply: constant}
      R: {shape: [1, 524, 131], range: [-0.03125, 0.03125], supply: constant}
      B: {shape: [1, 1048], supply: constant}
      initial_h: {shape: [1, 9, 131]}
      initial_c: {shape: [1, 9, 131]}
      P: null
    attributes: {hidden_size: 131}
    values: [ordinary]
