format: 1
backend: reference
faults:
  - name: pad-scalar
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'pad_width. must be of integral type'
    where: {op: Pad, rank: 0}
    does: The empty list of pads of a scalar is rejected by numpy.pad.

  - name: trilu-lowest-k-overflows
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'Python int too large'
    where: {op: Trilu, attributes: {k: min}}
    does: It hands k to numpy's triu or tril, which overflow on INT64_MIN.

  - name: strings-padded-with-integer-zero
    outcome: fail
    versions: ">=1.24"
    message: 'got an array of int\d* objects'
    where:
      - op: Pad
        dtype: string
        attributes: {mode: [null, constant]}
        when: pads > 0
        unless: {present: constant_value}
      - {op: CenterCropPad, dtype: string, scenario: ['', axes, differences, ranks]}
    does: It pads with the number 0, so the result is no tensor of strings.
    standard: Pad's constant "defaults to 0, empty string, or False", and CenterCropPad's function body uses that default.
