format: 1
op: Softsign
versions: [1, 22]
reference: activation.softsign
accuracy: division
inputs:
  input: {shapes: any}
