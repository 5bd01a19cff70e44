format: 1
op: Imputer
domain: ai.onnx.ml
versions: [1]
reference: ml_features.imputer
accuracy: exact
any_shape: [X]
types: {T: [float32, float64]}
inputs:
  X: {shapes: [[23, 7], [7], [1, 7], [0, 7], [2, 3, 7]], multiple_of: 0.5, edges: [0, -1, 0.1, 0.10000000149011612]}
attributes: {imputed_value_floats: [10.5, -20, 0.1, 40, 0, -1, 7], replaced_value_float: -1}
values: [ordinary, specials, nan, edges, subnormals]
vary:
  replaced_value_float: [nan, 0, 0.1, inf]
  imputed_value_floats: [[99.5]]
free: |
  need(rank in (1, 2))
  imputed_value_floats = many(pick(1, first[-1]), -9, 9)
scenarios:
  one_value:
    inputs: {X: {shapes: [[23, 29], [29], [5, 1]]}}
    attributes: {imputed_value_floats: [0.3], replaced_value_float: nan}
  integers:
    types: {T: [int64, int32]}
    inputs: {X: {shapes: [[23, 7], [7]]}}
    attributes:
      imputed_value_floats: null
      replaced_value_float: null
      imputed_value_int64s: [100, -200, 16777217, 0, -1, 2147483647, 7]
      replaced_value_int64: -1
    values: [ordinary, specials, neighbours]
    vary:
      replaced_value_int64: [0, 16777217, 4294967297, min]
      imputed_value_int64s: [[99], [9007199254740993]]
  no_replaced_value:
    advisory: the text wants one of the two replaced values to be defined
    attributes: {replaced_value_float: null}
  no_replaced_integer:
    advisory: the text wants one of the two replaced values to be defined
    types: {T: [int64]}
    attributes: {imputed_value_floats: null, replaced_value_float: null, imputed_value_int64s: [99]}
    values: [ordinary]
  real_sizes:
    costly: true
    inputs: {X: {shape: [1031, 67]}}
    attributes_by: {function: ml_examples.lists, count: 67, imputed_value_floats: floats}
    attributes: {replaced_value_float: nan}
    values: [nan]
