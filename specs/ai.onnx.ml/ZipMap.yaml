format: 1
op: ZipMap
domain: ai.onnx.ml
versions: [1]
reference: ml_maps.zip_map
accuracy: copy
any_shape: [X]
types: {T: [seq(map(int64:float32))]}
inputs:
  X: {shapes: [[5, 7], [1, 7], [0, 7], [7]]}
attributes: {classlabels_int64s: [3, -7, 0, max, 4294967297, 1, min]}
values: [ordinary, specials, subnormals]
enums: {classlabels_strings: []}
free: |
  need(rank == 2)
  classlabels_int64s = shuffled(list(range(first[1])))
scenarios:
  strings:
    types: {T: [seq(map(string:float32))]}
    inputs: {X: {shapes: [[5, 7], [1, 7], [0, 7]]}}
    attributes: {classlabels_int64s: null, classlabels_strings: [dog, "", "\xe9", "e\u0301", Cat, cat, "10"]}
  one_key:
    inputs: {X: {shape: [3, 1]}}
    attributes: {classlabels_int64s: [5]}
  repeated_keys:
    attributes: {classlabels_int64s: [1, 2, 1, 3, 4, 5, 2]}
    values: [ordinary]
  real_sizes:
    costly: true
    inputs: {X: {shape: [67, 1031]}}
    attributes_by: {function: ml_examples.lists, count: 1031, classlabels_int64s: integers}
    values: [ordinary]
