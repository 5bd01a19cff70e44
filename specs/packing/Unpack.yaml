format: 1
op: Unpack
versions: [29]
reference: packing.unpack
accuracy: copy
inputs:  # drawn words also fill the padding bits, which are ignored
  X: {shape: [3, 5], range: [0, 4294967295]}
  count: {value: 11}
attributes: {bits: 3}
values: [ordinary]
scenarios:
  bits_in_bytes:
    inputs: {count: {value: 37}}
    types: {TStorage: [uint8]}
    combine: zip
    vary:
      bits: [1, 2, 3, 4, 5, 6, 7, 8]
      X: [[3, 5], [3, 10], [3, 14], [3, 19], [3, 24], [3, 28], [3, 33], [3, 37]]
  axes_in_bytes:
    types: {TStorage: [uint8]}
    combine: zip
    vary:
      axis: [0, 1, 2, -1, -2, -3]
      X: [[5, 4, 6], [3, 5, 6], [3, 4, 5], [3, 4, 5], [3, 5, 6], [5, 4, 6]]
  counts_in_bytes:
    types: {TStorage: [uint8]}
    combine: zip
    vary:
      count: [0, 11, 1, 8, 10, 32, 33, 1031, 11]
      X: [[2, 0], [0, 5], [2, 1], [2, 3], [2, 4], [2, 12], [2, 13], [387], [2, 1, 2, 1, 2, 5]]
  binary_groups_in_bytes:  # with a power of two as the radix, any index is valid
    inputs: {count: {value: 67}}
    attributes: {bits: null}
    types: {TStorage: [uint8]}
    combine: zip
    vary:
      radix: [2, 8, 2, 256]
      group_size: [1, 3, 62, 7]
      X: [[2, 9], [2, 26], [2, 16], [2, 70]]
  ternary_singles_in_bytes:  # here and below, the first index is the largest, and the padding is ones
    inputs:
      X: {value: [22, 217], supply: runtime}
      count: {value: 7}
    attributes: {bits: null, radix: 3, group_size: 1}
    types: {TStorage: [uint8]}
  five_bit_groups_in_bytes:
    inputs:
      X: {value: [154, 200, 140, 255], supply: runtime}
      count: {value: 13}
    attributes: {bits: null, radix: 3, group_size: 3}
    types: {TStorage: [uint8]}
  groups_past_32_bits_in_bytes:
    inputs:
      X: {value: [178, 82, 124, 111, 126, 154, 232, 57, 240], supply: runtime}
      count: {value: 40}
    attributes: {bits: null, radix: 3, group_size: 21}
    types: {TStorage: [uint8]}
  groups_past_53_bits_in_bytes:
    inputs:
      X: {value: [10, 248, 95, 184, 112, 145, 61, 120, 255, 207, 58, 15, 9, 117, 123, 249], supply: runtime}
      count: {value: 70}
    attributes: {bits: null, radix: 3, group_size: 39}
    types: {TStorage: [uint8]}
  groups_of_63_bits_in_bytes:
    inputs:
      X: {value: [255, 96, 207, 126, 67, 123, 192, 252, 235, 210, 54, 30, 127, 62, 105, 211], supply: runtime}
      count: {value: 15}
    attributes: {bits: null, radix: 234, group_size: 8}
    types: {TStorage: [uint8]}
  bits_in_words:
    inputs: {count: {value: 37}}
    types: {TStorage: [uint32]}
    combine: zip
    vary:
      bits: [1, 2, 3, 4, 5, 6, 7, 8]
      X: [[3, 2], [3, 3], [3, 4], [3, 5], [3, 6], [3, 7], [3, 9], [3, 10]]
  axes_in_words:
    types: {TStorage: [uint32]}
    combine: zip
    vary:
      axis: [0, 1, 2, -1, -2, -3]
      X: [[2, 4, 6], [3, 2, 6], [3, 4, 2], [3, 4, 2], [3, 2, 6], [2, 4, 6]]
  counts_in_words:
    types: {TStorage: [uint32]}
    combine: zip
    vary:
      count: [0, 11, 1, 8, 10, 32, 33, 1031, 11]
      X: [[2, 0], [0, 2], [2, 1], [2, 1], [2, 1], [2, 3], [2, 4], [97], [2, 1, 2, 1, 2, 2]]
  binary_groups_in_words:  # with a power of two as the radix, any index is valid
    inputs: {count: {value: 67}}
    attributes: {bits: null}
    types: {TStorage: [uint32]}
    combine: zip
    vary:
      radix: [2, 8, 2, 256]
      group_size: [1, 3, 62, 7]
      X: [[2, 3], [2, 7], [2, 4], [2, 18]]
  ternary_singles_in_words:  # here and below, the first index is the largest, and the padding is ones
    inputs:
      X: {value: [4294957334], supply: runtime}
      count: {value: 7}
    attributes: {bits: null, radix: 3, group_size: 1}
    types: {TStorage: [uint32]}
  five_bit_groups_in_words:
    inputs:
      X: {value: [4287416474], supply: runtime}
      count: {value: 13}
    attributes: {bits: null, radix: 3, group_size: 3}
    types: {TStorage: [uint32]}
  groups_past_32_bits_in_words:
    inputs:
      X: {value: [1870418610, 971545214, 4294967280], supply: runtime}
      count: {value: 40}
    attributes: {bits: null, radix: 3, group_size: 21}
    types: {TStorage: [uint32]}
  groups_past_53_bits_in_words:
    inputs:
      X: {value: [3093297162, 2017300848, 255512575, 4185617673], supply: runtime}
      count: {value: 70}
    attributes: {bits: null, radix: 3, group_size: 39}
    types: {TStorage: [uint32]}
  groups_of_63_bits_in_words:
    inputs:
      X: {value: [2127519999, 4240472899, 506909419, 3546889855], supply: runtime}
      count: {value: 15}
    attributes: {bits: null, radix: 234, group_size: 8}
    types: {TStorage: [uint32]}
  ternary:  # five codes a byte, of which the last byte's unused ones are ignored
    inputs: {X: {range: [0, 242]}}
    attributes: {bits: null, radix: 3, group_size: 5}
    types: {TStorage: [uint8]}
    combine: zip
    vary:
      X: [[3, 5], [3, 5], [3, 5], [3, 1], [3, 0], [0, 5]]
      count: [25, 21, 12, 2, 0, 25]
      axis: [null, null, 0, null, null, null]
  real_sizes:
    costly: true
    inputs: {X: {shape: [603, 131]}, count: {value: 349}}
    values: [ordinary]
