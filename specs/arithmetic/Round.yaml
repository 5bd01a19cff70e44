format: 1
op: Round
versions: [11, 22]
reference: selection.round_half_even
accuracy: selection
inputs:
  X: {shapes: any}
