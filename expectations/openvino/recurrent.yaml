format: 1
backend: openvino
faults:
  - name: lstm-ignores-peepholes
    outcome: fail
    versions: ">=2026.5"
    where: {op: LSTM, present: P, when: matters(P=None)}
    wrong: as_if(P=None) or near(got, answer(P=None), 1e-3)
    does: The answer is the same with P and with zeros in its place.
    standard: The input, forget and output gates each add P times the cell state.

  - name: both-directions-share-their-activations
    outcome: fail
    versions: ">=2026.5"
    where: {op: [GRU, RNN, LSTM], scenario: activations_by_direction}
    wrong: like(got, expected) or abs(got) <= 1 and got != 0
    does: The forward direction is right, and the reverse one, which has activations of its own, is wrong.
    standard: A bidirectional node lists activations for each direction.

  - name: recurrence-over-an-empty-batch
    outcome: error
    versions: ">=2026.5"
    stage: compile
    message: 'Dimension `batch_size` is not matched'
    where: {op: [GRU, LSTM, RNN], scenario: empty_batch}

  - name: recurrence-of-no-step
    outcome: error
    versions: ">=2026.5"
    stage: compile
    message: 'Invalid "start","stride","end" values in an iteration component'
    where: {op: [GRU, LSTM, RNN], scenario: empty_sequence}

  - name: hidden-size-is-required
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: 'Any was not initialized'
    where: {op: [GRU, LSTM, RNN], scenario: hidden_size_from_weights}
