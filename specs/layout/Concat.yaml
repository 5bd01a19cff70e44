format: 1
op: Concat
versions: [4, 11, 13]
reference: layout.concat
accuracy: copy
inputs:
  inputs_0: {shapes: any}
  inputs_1: {shapes: any}
attributes: {axis: 0}
values: [ordinary, specials, subnormals]
vary:
  axis: [1]
free: |
  axis = an_axis()
  other = [tuple([pick(n, size()) if at == axis % rank else n for at, n in enumerate(first)]) for _ in range(2)]
  inputs_1 = other[0] if chance(0.92) else None
  inputs_2 = other[1] if inputs_1 and chance(0.3) else None
scenarios:
  one_input:
    inputs: {inputs_1: null}
  uneven:
    inputs:
      inputs_0: {shape: [2, 1, 4]}
      inputs_1: {shape: [2, 5, 4]}
      inputs_2: {shape: [2, 2, 4]}
    attributes: {axis: 1}
    vary:
      inputs_0: [[2, 0, 4]]
      inputs_1: [[2, 0, 4]]
  last_axis:
    inputs:
      inputs_0: {shape: [2, 3, 2, 17]}
      inputs_1: {shape: [2, 3, 2, 1]}
    attributes: {axis: 3}
  negative_axes:
    since: 11
    inputs:
      inputs_0: {shape: [2, 3, 4]}
      inputs_1: {shape: [2, 3, 4]}
    attributes: {axis: -1}
    vary:
      axis: [-2, -3]
  many:
    inputs:
      inputs_0: {shape: [2, 1]}
      inputs_1: {shape: [2, 2]}
      inputs_2: {shape: [2, 3]}
      inputs_3: {shape: [2, 1]}
      inputs_4: {shape: [2, 2]}
      inputs_5: {shape: [2, 3]}
      inputs_6: {shape: [2, 1]}
      inputs_7: {shape: [2, 2]}
      inputs_8: {shape: [2, 3]}
      inputs_9: {shape: [2, 1]}
      inputs_10: {shape: [2, 2]}
    attributes: {axis: 1}
    values: [ordinary]
  strings:  # parts of unequal length, one of them empty
    since: 13
    types: {T: [string, complex128]}
    values: [specials]
    inputs:
      inputs_0: {shape: [2, 5]}
      inputs_1: {shape: [2, 0]}
      inputs_2: {shape: [2, 7]}
    attributes: {axis: -1}
  real_sizes:  # channels, and a cache that grows by a token
    costly: true
    values: [ordinary]
    combine: zip
    vary:
      inputs_0: [[9, 67, 11, 13], [1, 2, 1031, 64]]
      inputs_1: [[9, 131, 11, 13], [1, 2, 1, 64]]
      axis: [1, 2]
