format: 1
op: Sign
versions: [9, 13]
reference: selection.sign
accuracy: selection
inputs:
  input: {shapes: any}
