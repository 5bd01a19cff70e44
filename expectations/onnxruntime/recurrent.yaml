format: 1
backend: onnxruntime
faults:
  - name: recurrence-needs-hidden-size
    outcome: error
    versions: ">=1.32"
    where: {op: [RNN, GRU, LSTM], attributes: {hidden_size: null}}
    stage: compile
    message: GetAttr\("hidden_size"
    does: Its kernels assert that the attribute is present.
    standard: The attribute is optional, and the shape of R gives its value.
  - name: empty-recurrence-aborts
    outcome: crash
    versions: ">=1.32"
    where:
      - {op: [GRU, LSTM], scenario: empty_batch, empty: true}
      - {op: GRU, scenario: empty_sequence, empty: true}
    does: The process dies of SIGABRT.
    standard: Nothing forbids an empty X, and Y is then empty too.
    found_as: [[{op: [GRU, LSTM], empty: true}, {}]]
  - name: thresholded-gate-defaults-to-zero
    outcome: fail
    versions: ">=1.32"
    where:
      op: [RNN, GRU, LSTM]
      version: [14, 22]
      attributes:
        activations: [[ThresholdedRelu], [Sigmoid, ThresholdedRelu], [Sigmoid, Tanh, ThresholdedRelu]]
        activation_alpha: null
    wrong: as_if(activation_alpha=[0])
    does: Without activation_alpha, the result is that of an alpha of 0.
    standard: The defaults are those of the corresponding operators, and ThresholdedRelu's alpha is 1.
  - name: gates-swallow-nan
    outcome: fail
    versions: ">=1.32"
    where:
      - {op: [GRU, LSTM], values: sparse_nan}
      - {op: LSTM, scenario: saturated_softplus}
    wrong: >-
      expected == nan and (0 < abs(got) <= 1 or output == "Y_c") or any(got == nan) and among(got, [0, 1, nan, inf])
    does: A NaN in X, or in an earlier hidden state, gives finite hidden states.
    standard: The equations are sums, products, Sigmoid and Tanh, each of which gives NaN for NaN.
    found_as: [[{op: LSTM, attributes: {activations: [[Sigmoid, Softplus, Tanh]]}}]]
    found_wrong: among(abs(got), [0, 1, nan, inf])
