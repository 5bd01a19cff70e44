format: 1
op: FeatureVectorizer
domain: ai.onnx.ml
versions: [1]
reference: ml_features.feature_vectorizer
accuracy: conversion
any_shape: [X_0, X_1, X_2]
inputs:
  X_0: {shape: [5, 7]}
  X_1: {shape: [5, 1]}
  X_2: {shape: [5, 29]}
attributes: {inputdimensions: [7, 1, 29]}
values: [ordinary, specials, neighbours, ties]
free: |
  need(rank == 2)
  X_1 = (first[0], size())
  X_2 = (first[0], size())
  inputdimensions = [first[1], X_1[1], X_2[1]]
scenarios:
  one_input:
    inputs: {X_1: null, X_2: null}
    attributes: {inputdimensions: [7]}
  vectors:
    inputs: {X_0: {shapes: [[7], [1, 7]]}, X_1: {shapes: [[1], [1]]}, X_2: {shapes: [[29], [29]]}}
  no_rows:
    inputs: {X_0: {shape: [0, 7]}, X_1: {shape: [0, 1]}, X_2: {shape: [0, 29]}}
  no_columns:
    inputs: {X_1: {shape: [5, 0]}}
    attributes: {inputdimensions: [7, 0, 29]}
  sizes_not_stated:
    attributes: {inputdimensions: null}
    values: [ordinary]
  real_sizes:
    costly: true
    inputs: {X_0: {shape: [1031, 67]}, X_1: {shape: [1031, 1]}, X_2: {shape: [1031, 33]}}
    attributes: {inputdimensions: [67, 1, 33]}
    values: [ordinary]
