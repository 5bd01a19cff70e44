format: 1
backend: reference
faults:
  - name: recurrence-ignores-lengths
    outcome: fail
    versions: ">=1.24"
    where:
      op: [RNN, GRU, LSTM]
      scenario: [lengths, lengths_bidirectional, lengths_batch_first]
      unless: {attributes: {sequence_lens: [[3, 3, 3, 3]]}}
    wrong: >-
      as_if(sequence_lens=None) or matters(sequence_lens=None) and (as_if(sequence_lens=None, clip=None) or
      as_if(sequence_lens=None, clip=None, activations=None))
    does: It never reads sequence_lens, so the padding goes into the last state.
    standard: sequence_lens gives the length of each sequence, and Y_h is the last output value.
  - name: recurrence-ignores-clip
    outcome: fail
    versions: ">=1.24"
    where: {op: [RNN, GRU, LSTM], present: clip}
    wrong: as_if(clip=None) or as_if(clip=None, activations=None)
    does: It never reads clip.
    standard: The input of each activation is bounded to [-clip, clip].
  - name: gated-recurrence-ignores-activations
    outcome: fail
    versions: ">=1.24"
    where: {op: [GRU, LSTM], present: activations, unless: {present: clip}}
    wrong: >-
      as_if(activations=None, activation_alpha=None, activation_beta=None) or not matters(sequence_lens=None) and
      as_if(activations=None, activation_alpha=None, activation_beta=None, sequence_lens=None)
    does: It uses Sigmoid and Tanh whatever the attribute names.
    standard: The attribute chooses the functions f, g and h of the equations.
  - name: recurrence-of-no-steps
    outcome: error
    versions: ">=1.24"
    where: {op: [RNN, GRU, LSTM], scenario: empty_sequence}
    stage: run
    message: need at least one array to stack
    does: It stacks the states of the steps to make Y, which numpy cannot do when there are none.

  - name: rnn-affine-widens-the-state
    outcome: fail
    tier: full
    versions: ">=1.24"
    message: 'wrong dtype'
    where: {op: RNN, dtype: [float16, bfloat16], attributes: {activations: [[Affine]]}}
    does: Affine's alpha and beta are float32, and the state is promoted to their type.
    standard: The outputs have the type of X.
