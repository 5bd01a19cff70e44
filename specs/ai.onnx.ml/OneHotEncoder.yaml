format: 1
op: OneHotEncoder
domain: ai.onnx.ml
versions: [1]
reference: ml_lookup.one_hot_encoder
accuracy: selection
types: {T: [int64, int32, float32, float64]}
inputs:
  X: {shapes: any, multiple_of: 1}
attributes: {cats_int64s: [3, -2, 0, 16777217, 1, 4294967298, 16777216]}
values: [ordinary, specials, simple, neighbours]
enums: {cats_strings: [], zeros: [0, 1]}
must_reject:
  with zeros=0, each element is among the categories: if false and a category if not found, the operator will fail.
scenarios:
  strings:
    types: {T: [string]}
    inputs: {X: {shapes: [[23, 29], [29], [], [0]]}}
    attributes: {cats_int64s: null, cats_strings: [cat, a, Cat, ab, "", "a b", "\xe9", "\u65e5\u672c"]}
  all_known:
    types: {T: [int64, float32]}
    inputs: {X: {shape: [5, 7], range: [0, 3]}}
    attributes: {cats_int64s: [2, 0, 3, 1]}
    values: [ordinary]
    vary:
      zeros: [0, 1]
  one_category:
    attributes: {cats_int64s: [2]}
  example:  # that of the text
    inputs: {X: {value: [4], supply: runtime}}
    attributes: {cats_int64s: [0, 1, 2, 3, 4, 5, 6, 7]}
  many_categories:
    costly: true
    inputs: {X: {shape: [67, 1], range: [-5, 1040]}}
    attributes_by: {function: ml_examples.lists, count: 1031, cats_int64s: integers}
    values: [ordinary]
  unknown_category:
    breaks: with zeros=0, each element is among the categories
    inputs: {X: {value: [1, 5], supply: runtime}}
    attributes: {cats_int64s: [2, 0, 3, 1], zeros: 0}
