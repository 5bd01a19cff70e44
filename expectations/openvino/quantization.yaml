format: 1
backend: openvino
faults:
  - name: quantization-overflows-before-it-saturates
    outcome: fail
    versions: ">=2026.5"
    where: {op: QLinearConv, scenario: saturation}
    does: A quotient past the range of int32 gives the lowest value of the type, even when it is positive.
    standard: The result saturates, so a large positive one is the highest value.
