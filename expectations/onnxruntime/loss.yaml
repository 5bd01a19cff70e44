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
