format: 1
op: RotaryEmbedding
versions: [23]
reference: rotary.rotary_embedding
accuracy: dot
inputs:
  X: {shape: [2, 3, 4, 10], values: [ordinary, exact_sums, sparse_nan, sparse_infinities]}
  cos_cache: {shape: [7, 5], range: [-1, 1]}
  sin_cache: {shape: [7, 5], range: [-1, 1]}
  position_ids: {shape: [2, 4], range: [0, 6]}
values: [ordinary]
vary:
  interleaved: [1]
enums: {interleaved: [0, 1]}
free: |
  need(rank in (3, 4) and first[-1] > 0 and first[-1] % 2 == 0)
  num_heads = divisor(first[2] // 2) if rank == 3 else None
  pairs = first[-1] // 2 // (num_heads or 1)
  turned = pick(pairs, between(1, pairs))
  rotary_embedding_dim = 2 * turned if turned < pairs else maybe(2 * turned)
  positions = size()
  position_ids = maybe(ranged((first[0], first[-2]), 0, positions - 1))
  cos_cache = sin_cache = (positions, turned) if position_ids else (first[0], first[-2], turned)
scenarios:
  stated_defaults:
    vary:
      interleaved: [0]
      rotary_embedding_dim: [0, 10]
      num_heads: [3]
  partial:
    inputs: {X: {dtypes: schema}, cos_cache: {shape: [7, 3]}, sin_cache: {shape: [7, 3]}}
    attributes: {rotary_embedding_dim: 6}
    vary:
      interleaved: [1]
  packed:
    inputs: {X: {shape: [2, 4, 30]}}
    attributes: {num_heads: 3}
    vary:
      interleaved: [1]
  packed_partial:
    inputs: {X: {shape: [2, 4, 30]}, cos_cache: {shape: [7, 2]}, sin_cache: {shape: [7, 2]}}
    attributes: {rotary_embedding_dim: 4}
    vary:
      num_heads: [3, 1, 5]
      interleaved: [1]
  without_ids:
    inputs: {cos_cache: {shape: [2, 4, 5]}, sin_cache: {shape: [2, 4, 5]}, position_ids: null}
    types: {T: schema}
    vary:
      interleaved: [1]
  without_ids_packed_partial:
    inputs: {X: {shape: [2, 4, 30]}, cos_cache: {shape: [2, 4, 3]}, sin_cache: {shape: [2, 4, 3]}, position_ids: null}
    attributes: {num_heads: 3, rotary_embedding_dim: 6}
    vary:
      interleaved: [1]
  ids:  # in order, repeated, and negative
    inputs: {position_ids: {value: [[0, 1, 2, 3], [6, 6, 0, 0]]}}
    vary:
      position_ids: [[[0, -1, 2, -7], [3, 4, -2, 6]]]
  short_cache:  # it needs a row for each id, not for each token
    inputs: {cos_cache: {shape: [2, 5]}, sin_cache: {shape: [2, 5]}, position_ids: {range: [0, 1]}}
  one_token:  # its single id is a position, not an offset
    inputs: {X: {shape: [1, 3, 1, 10]}, position_ids: {value: [[5]]}}
  wide:
    inputs: {X: {shape: [2, 2, 4, 74], dtypes: schema}, cos_cache: {shape: [7, 37]}, sin_cache: {shape: [7, 37]}}
    vary:
      interleaved: [1]
  one_pair:
    inputs: {X: {shape: [2, 1, 4, 2]}, cos_cache: {shape: [7, 1]}, sin_cache: {shape: [7, 1]}}
  empty:
    combine: zip
    vary:
      X: [[0, 3, 4, 10], [2, 3, 0, 10]]
      position_ids: [[0, 4], [2, 0]]
  real_sizes:  # heads of 64, 80, 96 and 128
    costly: true
    inputs: {position_ids: {range: [0, 1030]}}
    values: [ordinary]
    combine: zip
    vary:
      X: [[9, 2, 67, 64], [1, 4, 259, 80], [1, 12, 67, 96], [1, 1, 1031, 128]]
      cos_cache: [[1031, 32], [1031, 40], [1031, 48], [1031, 64]]
      sin_cache: [[1031, 32], [1031, 40], [1031, 48], [1031, 64]]
      position_ids: [[9, 67], [1, 259], [1, 67], [1, 1031]]
      interleaved: [null, 1, null, 1]
