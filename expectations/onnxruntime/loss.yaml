format: 1
backend: onnxruntime
faults:
  - name: cross-entropy-float64-drops-nan
    outcome: fail
    versions: ">=1.32"
    where:
      op: SoftmaxCrossEntropyLoss
      types: {T: float64}
      values: sparse_nan
      unless: {scenario: '', attributes: {reduction: none}}
    wrong: expected == nan and (got < 0 or 30 < got < 55)
    does: In float64, a sample with NaN among its other classes gets a finite loss, as in its LogSoftmax.
    standard: The loss is -Log(Softmax(scores)) at the label, and a NaN in the softmax's sum reaches every class.

  - name: cross-entropy-bfloat16-expands-to-invalid-loss
    outcome: error
    stage: compile
    versions: ">=1.32"
    message: 'Type .tensor.bfloat16.. of input parameter .* of operator .NegativeLogLikelihoodLoss.'
    where: {op: SoftmaxCrossEntropyLoss, version: 13, dtype: bfloat16}
    does: >-
      With no kernel it expands the function body, and rejects that because NegativeLogLikelihoodLoss lacks bfloat16
      before opset 22.
