format: 1
op: CastMap
domain: ai.onnx.ml
versions: [1]
reference: ml_maps.cast_map
accuracy: conversion
types: {T1: [map(int64:float32)], T2: [float32]}
inputs:
  X: {keys: [7, -3, 1000000000000, 0, 2, -9007199254740993, 10]}
values: [ordinary, specials, simple]
enums: {cast_to: [TO_FLOAT, TO_STRING, TO_INT64], map_form: [DENSE, SPARSE]}
scenarios:
  lengths:
    inputs: {X: {shapes: [[29], [1], [0]]}}
    attributes: {cast_to: TO_FLOAT, map_form: DENSE}
  dense_ignores_max_map:
    vary:
      max_map: [3, 20]
  sparse:
    inputs: {X: {shape: [9]}}
    attributes: {map_form: SPARSE, max_map: 9}
  sparse_with_gaps:
    inputs: {X: {keys: [5, 0, 2]}}
    attributes: {map_form: SPARSE, max_map: 8}
    checker: ml_maps.right_at_the_keys
    values: [ordinary]
  to_integers:
    types: {T2: [int64]}
    inputs: {X: {shape: [29]}}
    attributes: {cast_to: TO_INT64}
    values: [ordinary, ties, neighbours]
  to_strings:
    types: {T2: [string]}
    attributes: {cast_to: TO_STRING}
    values: [simple]
  strings:
    types: {T1: [map(int64:string)], T2: [string]}
    inputs: {X: {shape: [17]}}
    attributes: {cast_to: TO_STRING}
  strings_to_floats:
    types: {T1: [map(int64:string)]}
    inputs: {X: {made_by: ml_examples.decimal_numerals}}
  strings_to_integers:
    types: {T1: [map(int64:string)], T2: [int64]}
    inputs: {X: {made_by: ml_examples.whole_numerals}}
    attributes: {cast_to: TO_INT64}
  real_sizes:
    costly: true
    inputs: {X: {shape: [66001]}}
    values: [ordinary]
