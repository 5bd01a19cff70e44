format: 1
op: GatherND
versions: [11, 12, 13, 29]
reference: indexing.gather_nd
accuracy: copy
inputs:
  data: {shape: [5, 6, 19]}
  indices: {shape: [3, 4, 2], range: [-5, 4], values: [ordinary]}
values: [ordinary, specials, subnormals]
free: |
  need(rank >= 1)
  batch_dims = maybe(between(0, rank - 1)) if version >= 12 else None
  batch = batch_dims or 0
  depth = between(1, rank - batch)
  indices = ranged((*first[:batch], *pick((), (2,), (3, 2)), depth), 0, min(first[batch : batch + depth]) - 1)
must_reject:
  "an index lies in [-s, s-1]": It is an error if any of the index values are out of bounds.
  a tuple has at most r - b components: "=> error condition"
scenarios:
  tuple_lengths:  # slices, single elements, and one tuple alone
    values: [ordinary]
    vary:
      indices: [[7, 1], [37, 3], [3], [1]]
  batches:
    since: 12
    inputs: {data: {shape: [2, 3, 5, 4]}, indices: {range: [-3, 2]}}
    values: [ordinary]
    combine: zip
    vary:
      batch_dims: [0, 1, 1, 1, 2, 2, 3]
      data: [[3, 3, 5, 4], [2, 3, 5, 4], [2, 3, 5, 4], [2, 3, 5, 4], [2, 3, 5, 4], [2, 3, 5, 4], [2, 3, 5, 4]]
      indices: [[3, 1], [2, 1], [2, 4, 3, 2], [2, 7, 3], [2, 3, 2], [2, 3, 6, 1], [2, 3, 5, 1]]
  limits:  # each component counts back from the end of its own axis, which lies after the batch's
    since: 12
    inputs:
      data: {shape: [2, 3, 7], dtypes: [float32]}
      indices: {value: [[[-3, -7], [2, 6], [-1, 0]], [[0, -1], [-1, -1], [-1, -1]]], dtypes: schema}
    attributes: {batch_dims: 1}
    values: [ordinary]
  shapes:
    inputs: {indices: {range: [-2, 1]}}
    values: [ordinary]
    combine: zip
    vary:
      data: [[2], [2, 3, 2, 2, 1, 3], [2, 1031], [2, 3], [2, 0]]
      indices: [[9, 1], [2, 1, 3, 4], [3, 1], [0, 1], [3, 1]]
  strings:  # single elements, and slices within a batch
    since: 13
    types: {T: [string, complex128], Tind: [int64]}
    values: [specials]
    inputs: {data: {shape: [5, 5, 2]}, indices: {range: [-2, 1]}}
    combine: zip
    vary:
      indices: [[7, 3], [5, 3, 1]]
      batch_dims: [null, 1]
  real_sizes:
    costly: true
    inputs: {data: {shape: [67, 67, 131]}, indices: {shape: [9, 67, 2], range: [-67, 66]}}
    values: [ordinary]
