# For an indexed assignment, an exporter broadcasts the index of each axis to their common shape, and stacks them.
format: 1
pattern: index_grid
opsets: [15]
variations: false
graph: |
  steps = Range(zero, rows, one)
  row_ids = Reshape(steps, column_shape)
  common = Add(row_ids, column_ids)
  sizes = Shape(common)
  rank = Shape(sizes)
  ones = ConstantOfShape<value = int64[1] {1}>(rank)
  is_kept = Equal(sizes, keeps)
  target = Where(is_kept, ones, sizes)
  all_rows = Expand(row_ids, target)
  all_columns = Expand(column_ids, target)
  row_part = Unsqueeze(all_rows, last)
  column_part = Unsqueeze(all_columns, last)
  places = Concat<axis = -1>(row_part, column_part)
  y = ScatterND(x, places, updates)
inputs:
  x: {shape: [3, 4]}
  updates: {shape: [3, 2]}
  zero: {value: 0}
  rows: {value: 3}
  one: {value: 1}
  column_shape: {value: [-1, 1]}
  column_ids: {value: [3, 0]}
  keeps: {value: [-1, -1]}
  last: {value: [-1]}
typed: {zero: int64, rows: int64, one: int64, column_shape: int64, column_ids: int64, keeps: int64, last: int64}
types: {T: [float32]}
values: [ordinary]
