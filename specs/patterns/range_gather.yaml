# A Gather whose indices are a Range becomes a Slice. But an index counts from the end if it is negative, and a bound
# is clamped.
format: 1
pattern: range_gather
variations: false
graph: |
  ids = Range(start, limit, step)
  y = Gather<axis = 1>(x, ids)
inputs:
  x: {shape: [2, 6]}
  start: {value: 1}
  limit: {value: 5}
  step: {value: 2}
typed: {start: int64, limit: int64, step: int64}
types: {T: [float32, int64]}
values: [ordinary]
scenarios:
  other_ranges:  # across zero, up to zero, backwards, and backwards to the first element
    inputs: {limit: {supply: runtime}}  # a constant Range is folded before the rewrite sees it
    combine: zip
    vary:
      start: [-2, -3, 4, 3]
      limit: [2, 0, 1, -1]
      step: [1, 1, -1, -1]
  fed_limit:
    inputs: {limit: {supply: runtime}}
