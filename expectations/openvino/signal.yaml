format: 1
backend: openvino
faults:
  - name: dft-20-ignores-its-axis
    outcome: fail
    versions: ">=2026.5"
    message: 'wrong (value|shape)'
    where: {op: DFT, version: 20, when: matters(axis=1)}
    wrong: as_if(axis=1)
    does: It transforms axis 1, whatever the input axis says.
    standard: From opset 20 the axis is an input, and -2 by default.

  - name: dft-17-miscounts-a-negative-axis
    outcome: fail
    versions: ">=2026.5"
    message: 'wrong (value|shape)'
    where: {op: DFT, version: 17, attributes: {axis: [-2, -3]}}
    wrong: as_if(axis=axis - 1)
    does: It transforms the axis before the one that is named.
    standard: >-
      A negative axis counts from the back of the whole input, whose last axis holds the real and imaginary parts.

  - name: one-sided-dft-has-another-rank
    outcome: fail
    versions: ">=2026.5"
    message: ^wrong shape
    where: {op: DFT, attributes: {onesided: 1}}
    wrong: >-
      rank(got) != rank(expected) and (all(near(reshape(got, shape(expected)), expected)) or all(near(reshape(got,
      shape(answer(axis=1))), answer(axis=1))) or rank(input) == 2 and all(reshape(got, [-1, 2]) == input * [1, 0]))
    does: >-
      The transform of a real signal keeps its axis of 1, as in [3, 5, 1, 2], and the inverse has none, as in [2, 8].
    standard: The output has the input's rank, so [3, 5, 2] and [2, 8, 1].

  - name: one-sided-inverse-dft-does-not-pad
    outcome: fail
    versions: ">=2026.5"
    message: ^wrong shape
    where: {op: DFT, attributes: {onesided: 1, inverse: 1}, when: 'dft_length >= 2 * length(input, 1)'}
    wrong: >-
      rank(got) == 2 and all(abs(sum(got, 1) - item(input, positions(sum(got, 1)) * size(input) / length(input, 0))) <=
      1e-4 * max(abs(got), 1))
    does: >-
      With a dft_length that calls for padding, it reads on into the next signal, or past the end of the input. Only the
      sum of the result is right.
    standard: A signal that is shorter than dft_length is padded with zeros.

  - name: hamming-29-keeps-the-old-coefficients
    outcome: fail
    versions: ">=2026.5"
    where: {op: HammingWindow, version: 29, when: 'matters(alpha=25 / 46, beta=21 / 46)'}
    wrong: as_if(alpha=25 / 46, beta=21 / 46)
    does: The window begins at 0.087, as that of opset 17 does, whatever alpha and beta say.
    standard: From opset 29 the coefficients are attributes, whose defaults make it begin at 0.08.

  - name: dft-axis-out-of-range
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: 'DFT[\s\S]*Axis -?\d+ out of the tensor rank range'
    where: {op: DFT}

  - name: one-sided-dft-of-a-run-time-length
    outcome: error
    versions: ">=2026.5"
    stage: compile
    message: 'Cannot get dims for non static shape'
    where: {op: DFT, runtime: dft_length}
