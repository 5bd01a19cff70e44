format: 1
op: DFT
versions: [17, 20]
reference: fourier.dft
accuracy: dot
inputs:
  input: {shapes: [[3, 8, 2], [3, 8, 1], [2, 5, 3, 2], [2, 3, 1, 2, 4, 1], [0, 4, 2]]}  # the default axis differs by version
values: [ordinary, exact_sums]
vary:
  inverse: [1]
  dft_length: [6]
enums: {inverse: [0, 1], onesided: [0, 1]}
free: |
  need(rank >= (2 if version >= 20 else 3) and first[-1] in (1, 2))
  axis = maybe(spelled(between(0, rank - 2)))
  dft_length = maybe(between(1, 9))
scenarios:
  only_padding:
    inputs: {input: {shape: [1, 0, 1]}, dft_length: {value: 3}}
    values: [ordinary]
  lengths:  # powers of two, primes and composites take different algorithms
    values: [ordinary]
    inputs: {input: {shape: [2, 4, 2]}}
    vary:
      input: [[2, 1, 2], [2, 2, 2], [2, 3, 1], [2, 7, 2], [2, 12, 1], [2, 64, 2], [1, 97, 2], [1, 400, 1], [1, 1024, 1]]
      inverse: [0, 1]
  four_points:  # whole numbers transform exactly, so that bfloat16 has a tight bound
    values: [exact_sums]
    inputs: {input: {shape: [19, 4, 2], dtypes: [bfloat16]}}
  precision:
    values: [ordinary]
    inputs: {input: {shape: [2, 4, 2], dtypes: [float64]}}
    vary:
      input: [[2, 5, 2], [2, 64, 1], [1, 97, 2]]
      inverse: [1]
  axes:
    values: [ordinary]
    inputs: {input: {shape: [3, 4, 5, 2]}}
    vary:
      axis: [0, 1, 2, -2, -3, -4]
      dft_length: [2, 7]
      inverse: [1]
  no_batch:
    since: 20
    values: [ordinary]
    inputs: {input: {shape: [6, 1]}}
    vary:
      axis: [0]
      onesided: [1]
  cut_and_padded:  # an inverse is scaled by dft_length, not by the size of the axis
    values: [ordinary]
    inputs: {input: {shape: [2, 6, 2]}}
    vary:
      dft_length: [1, 4, 5, 6, 8, 11, 16]
      input: [[2, 6, 1]]
      inverse: [1]
  one_sided:
    inputs: {input: {shape: [3, 8, 1], dtypes: schema}}
    attributes: {onesided: 1}
  one_sided_lengths:
    values: [ordinary]
    inputs: {input: {shape: [3, 7, 6, 1]}}
    attributes: {onesided: 1, inverse: 0}
    vary:
      axis: [0, 1, -2]
      dft_length: [1, 2, 4, 5, 16]
  two_sided:
    values: [ordinary]
    inputs: {input: {shape: [2, 5, 1]}}
    attributes: {onesided: 0}
  # The spectra of real signals: their first bins, and the last of each row, are real.
  one_sided_inverse:
    inputs:
      input:
        value: [[[3, 0], [1, -2], [-0.5, 4], [2.5, 1], [-1, 0]], [[-2, 0], [0.25, 3], [4, -1], [-3, -2], [1.5, 0]]]
        dtypes: schema
        supply: runtime
    attributes: {onesided: 1, inverse: 1}
  one_sided_inverse_lengths:  # odd ones, ones that leave bins unused, and ones that need more
    inputs:
      input:
        value: [[[3, 0], [1, -2], [-0.5, 0], [2.5, 1], [-1, 0]], [[-2, 0], [0.25, 3], [4, 0], [-3, -2], [1.5, 0]]]
        supply: runtime
    attributes: {onesided: 1, inverse: 1}
    vary:
      dft_length: [1, 3, 4, 7, 8, 9, 12, 16]
  one_sided_inverse_of_both_sides:  # the fourth bin mirrors the second, and the fifth lies past dft_length
    inputs:
      input: {value: [[[3, 0], [1, -2], [-0.5, 0], [1, 2], [7, 5]]], supply: runtime}
    attributes: {onesided: 1, inverse: 1, dft_length: 4}
  one_sided_inverse_of_columns:
    inputs:
      input: {value: [[[3, 0], [-2, 0]], [[1, -2], [0.25, 3]], [[-0.5, 4], [4, -1]], [[2, 0], [1, 0]]], supply: runtime}
    attributes: {onesided: 1, inverse: 1, axis: 0}
    vary:
      axis: [-3]
      dft_length: [5, 7]
  one_sided_inverse_of_any_spectrum:
    values: [ordinary]
    inputs: {input: {shape: [2, 5, 2]}}
    attributes: {onesided: 1, inverse: 1}
  real_sizes:
    costly: true
    values: [ordinary, exact_sums]
    combine: zip
    vary:
      input: [[67, 1024, 1], [131, 400, 2]]
