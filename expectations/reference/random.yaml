format: 1
backend: reference
faults:
  - name: random-uniform-range-overflows
    outcome: fail
    versions: ">=1.24"
    message: 'elements are not in \['
    where: {op: [RandomUniform, RandomUniformLike], when: high - low > 3.4e38}
    wrong: isinf(got)
    does: Where high - low exceeds the largest float32, every element is infinite.
    standard: low and high are the lower and the upper boundary of the output values.

  - name: seed-outside-32-bits
    outcome: error
    versions: ">=1.24"
    stage: run
    message: 'Seed must be between 0 and 2\*\*32 - 1'
    where: {attributes: {seed: [-1, -3, 4294967297, 1.0e+10]}}
    does: It hands the seed to numpy's RandomState, which takes none that is negative or has over 32 bits.

  - name: bernoulli-scalar
    outcome: error
    versions: ">=1.24"
    stage: run
    message: "'int' object has no attribute 'astype'"
    where: {op: Bernoulli, rank: 0}
    does: For a scalar, numpy draws a Python integer, which it then treats as an array.

  - name: dropout-blank-ratio
    outcome: error
    versions: ">=1.24"
    stage: run
    message: "'>=' not supported between instances"
    where: {op: Dropout, attributes: {ratio: null, training_mode: true}}
    does: In training, a ratio that is named "" does not get its default.

  - name: dropout-training-promotes
    outcome: fail
    versions: ">=1.24"
    message: 'wrong dtype: expected \w+, got float(32|64)'
    where:
      - op: Dropout
        types: {T: [float16, bfloat16, float8]}
        attributes: {training_mode: true}
        unless: [{attributes: {ratio: 0}}, {types: {T: float16, T1: float16}, present: ratio}]
      - op: Dropout
        types: {T: float32, T1: float64}
        attributes: {training_mode: true}
        unless: {attributes: {ratio: 0}}
    wrong: >-
      got == 0 and any(got != 0) or near(got, data / (1 - ratio), 0.2) or near(got, data * 2, 0.2) or not abs(data) <
      1e38 or output == "mask" or size(data) < 8
    does: In training, the output takes the ratio's type where that is wider than the data's.
    standard: The output has the type of the data.
