format: 1
op: Pack
versions: [29]
reference: packing.pack
accuracy: copy
dtype_attributes: {output_type: TStorage}
inputs:
  X: {shapes: any, range: [0, 7]}
attributes: {bits: 3, output_type: auto}
values: [ordinary]
scenarios:
  default_storage:
    attributes: {output_type: null}
  axes:
    inputs: {X: {shape: [5, 11, 13]}}
    types: {TStorage: schema}
    vary:
      axis: [0, 1, 2, -1, -2, -3]
  lengths:  # around the end of a word
    inputs: {X: {shape: [2, 1]}}
    types: {TStorage: schema}
    vary:
      X: [[2, 0], [0, 11], [2, 8], [2, 10], [2, 11], [2, 32], [2, 33], [1031]]
  bits_1:
    inputs: {X: {shape: [3, 37], range: [0, 1]}}
    attributes: {bits: 1}
    types: {TStorage: schema}
  bits_2:
    inputs: {X: {shape: [3, 37], range: [0, 3]}}
    attributes: {bits: 2}
    types: {TStorage: schema}
  bits_4:
    inputs: {X: {shape: [3, 37], range: [0, 15]}}
    attributes: {bits: 4}
    types: {TStorage: schema}
  bits_5:
    inputs: {X: {shape: [3, 37], range: [0, 31]}}
    attributes: {bits: 5}
    types: {TStorage: schema}
  bits_6:
    inputs: {X: {shape: [3, 37], range: [0, 63]}}
    attributes: {bits: 6}
    types: {TStorage: schema}
  bits_7:
    inputs: {X: {shape: [3, 37], range: [0, 127]}}
    attributes: {bits: 7}
    types: {TStorage: schema}
  bits_8:
    inputs: {X: {shape: [3, 37], range: [0, 255]}}
    attributes: {bits: 8}
    types: {TStorage: schema}
  ternary:
    inputs: {X: {shape: [7, 83], range: [0, 2]}}
    attributes: {bits: null, radix: 3, group_size: 5}
    types: {TStorage: schema}
    vary:  # indices of 2, 5, 32, 34 and 62 bits
      group_size: [1, 3, 20, 21, 39]
      axis: [0]
  grouped_lengths:
    inputs: {X: {shape: [2, 5], range: [0, 2]}}
    attributes: {bits: null, radix: 3, group_size: 5}
    vary:
      X: [[2, 0], [0, 7], [2, 2], [2, 6]]
  widths:  # a power of two needs no further bit, and the last two indices take 62 and 63 bits
    inputs: {X: {shape: [2, 131], range: [0, 1]}}
    attributes: {bits: null}
    types: {TStorage: schema}
    combine: zip
    vary:
      radix: [2, 8, 5, 17, 2, 5]
      group_size: [1, 3, 3, 2, 62, 27]
  large_digits:  # indices past 2^53, up to the limit of 63 bits
    inputs: {X: {shape: [2, 19], range: [200, 233]}}
    attributes: {bits: null}
    types: {TStorage: schema}
    combine: zip
    vary:
      radix: [234, 255, 256]
      group_size: [8, 7, 7]
