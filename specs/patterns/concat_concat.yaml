# A Concat of a Concat along the same axis becomes one, with the inner inputs in the place of their result.
format: 1
pattern: concat_concat
graph: |
  inner = Concat<axis = $first>(a, b)
  y = Concat<axis = $second>(c, inner, d)
inputs:
  a: {shape: [2, 3]}
  b: {shape: [2, 3]}
  c: {shape: [2, 6]}
  d: {shape: [2, 6]}
attributes: {first: 1, second: 1}
focus: {T: [float32]}
values: [ordinary, specials]
scenarios:
  axes:
    combine: zip
    vary:
      first: [-1, 1, -1]
      second: [1, 0, -2]
  empty:
    combine: zip
    vary:
      a: [[2, 0], [2, 3]]
      c: [[2, 6], [2, 0]]
