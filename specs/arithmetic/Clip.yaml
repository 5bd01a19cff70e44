format: 1
op: Clip
versions: [6, 11, 12, 13]
reference:
  6: selection.clip_by_attributes
  11: selection.clip_ordered
  13: selection.clip
accuracy: selection
inputs:
  input: {shapes: any, edges: [1, 3]}
attributes: {min: 1, max: 3}
free: |
  low, high = sorted([pick(-2, -1, 0, 0, 0.5), pick(0, 1, 3, 6, 6)])
  min, max = maybe(low), maybe(high)
scenarios:
  limits:
    attributes: {min: null, max: null}
    vary:
      min: [-2.5, 0, 2, -inf]
      max: [-1, 0, 6, inf]
  crossed:
    inputs: {input: {dtypes: schema}}
    attributes: {min: 3, max: 1}
    values: [ordinary]
  one_sided:
    inputs: {input: {dtypes: schema}}
    attributes: {min: null, max: null}
    combine: zip
    vary:
      min: [2, null]
      max: [null, 2]
    values: [specials]
  drawn_limits:
    since: 11
    inputs:
      input: {dtypes: schema}
      min: {shape: [], range: [-3, 1]}
      max: {shape: [], range: [2, 3]}
    values: [ordinary, neighbours]
