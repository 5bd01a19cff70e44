format: 1
op: CategoryMapper
domain: ai.onnx.ml
versions: [1]
reference: ml_lookup.category_mapper
accuracy: copy
any_shape: [X]
attributes:
  cats_strings: [cat, a, Cat, ab, "", "a b", "\xe9", "\u65e5\u672c", "42"]
  cats_int64s: [3, -7, 0, 11, 1, max, min, 4294967298, 9007199254740993]
enums: {cats_strings: [], default_string: []}
scenarios:
  to_strings:
    types: {T1: [int64], T2: [string]}
    inputs: {X: {shapes: [[23, 29], [29], [1, 1], [0], [2, 0]]}}
    values: [ordinary, specials, neighbours]
    attributes: {default_string: other}
    vary:
      default_string: [""]
  to_integers:
    types: {T1: [string], T2: [int64]}
    inputs: {X: {shapes: [[23, 29], [29], [1, 1], [0], [2, 0]]}}
    values: [ordinary, specials]
    attributes: {default_int64: -100}
    vary:
      default_int64: [0, max]
  many_to_one:
    types: {T1: [string], T2: [int64]}
    inputs: {X: {shape: [29]}}
    attributes: {cats_strings: [a, b, cat, dog], cats_int64s: [1, 1, 2, 2], default_int64: 0}
  no_default:
    advisory: the text wants one of the two defaults to be set
    types: {T1: [string], T2: [int64]}
    inputs: {X: {shape: [29]}}
  real_sizes:
    costly: true
    types: {T1: [int64], T2: [string]}
    inputs: {X: {shape: [67, 1031], range: [-10, 1100]}}
    attributes_by: {function: ml_examples.lists, count: 1031, cats_int64s: integers, cats_strings: numerals}
    attributes: {default_string: other}
    values: [ordinary]
