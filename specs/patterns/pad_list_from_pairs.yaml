# PyTorch lists pads in pairs from the last axis. Its exporter fills that list up, reverses it and sorts it into ONNX's
# order.
format: 1
pattern: pad_list_from_pairs
opsets: [15]
variations: false
graph: |
  pairs = Concat<axis = 0>(before, after)
  sizes = Shape(pairs)
  count = Gather(sizes, front)
  missing = Sub(twice_rank, count)
  zeros = ConstantOfShape<value = int64[1] {0}>(missing)
  given = Cast<to = 7>(pairs)
  filled = Concat<axis = 0>(given, zeros)
  table = Reshape(filled, in_pairs)
  reversed = Slice(table, back, far, front, back)
  sides = Transpose<perm = [1, 0]>(reversed)
  listed = Reshape(sides, back)
  pads = Cast<to = 7>(listed)
  y = Pad<mode = $mode>(x, pads)
inputs:
  x: {shape: [2, 3, 4]}
  before: {value: [2]}
  after: {value: [1]}
  front: {value: [0]}
  back: {value: [-1]}
  far: {value: [-9223372036854775807]}
  twice_rank: {value: [6]}
  in_pairs: {value: [-1, 2]}
typed: {before: int64, after: int64, front: int64, back: int64, far: int64, twice_rank: int64, in_pairs: int64}
types: {T: [float32]}
values: [ordinary]
attributes: {mode: constant}
scenarios:
  reflected:
    attributes: {mode: reflect}
  fed_width:
    inputs: {before: {supply: runtime}}
