format: 1
backend: reference
faults:
  - name: likelihood-loss-of-empty-batch
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'cannot reshape array of size 0'
    where: {op: NegativeLogLikelihoodLoss, empty: true}
    does: It reshapes the input to a length of -1, which an empty batch leaves open.
