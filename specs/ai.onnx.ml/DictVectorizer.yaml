format: 1
op: DictVectorizer
domain: ai.onnx.ml
versions: [1]
reference: ml_maps.dict_vectorizer
accuracy: copy
typed: {Y: element(T1)}
values: [ordinary, specials, neighbours]
enums: {string_vocabulary: []}
scenarios:
  words:
    types: {T1: [map(string:float32), map(string:float64), map(string:int64)]}
    inputs: {X: {keys: [dog, a, "", "\xe9", Cat, "a b", "42"]}}
    attributes: {string_vocabulary: [a, cat, "42", Cat, "e\u0301", "\xe9", "a b", ab, dog, "", zebra]}
  numbers:
    types: {T1: [map(int64:float32), map(int64:float64), map(int64:string)]}
    inputs: {X: {keys: [4294967297, 1, -5, 0, 9007199254740993]}}
    attributes: {int64_vocabulary: [0, 9007199254740993, -5, 1, 4294967297]}
    vary:
      int64_vocabulary: [[2, 1, 9007199254740992, 0, 4294967297, -5, 9007199254740993, max]]
  few_keys:
    types: {T1: [map(int64:float32)]}
    inputs: {X: {shapes: [[1], [0]]}}
    attributes: {int64_vocabulary: [2, 0, 1]}
  one_word:
    types: {T1: [map(string:float32)]}
    inputs: {X: {keys: [a]}}
    attributes: {string_vocabulary: [a]}
  real_sizes:
    costly: true
    types: {T1: [map(string:float32)]}
    inputs: {X: {shape: [1031]}}
    attributes_by: {function: ml_examples.lists, count: 5003, string_vocabulary: numerals}
    values: [ordinary]
