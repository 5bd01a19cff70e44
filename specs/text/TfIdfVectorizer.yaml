format: 1
op: TfIdfVectorizer
versions: [9]
reference: ngrams.tf_idf
accuracy: arithmetic
types: {T: [int64, int32]}
inputs:
  X: {shapes: [[3, 29], [29], [1, 7], [4, 1], [1], [2, 600]], range: [0, 4]}
values: [ordinary, simple]
attributes:
  mode: TF
  min_gram_length: 1
  max_gram_length: 2
  max_skip_count: 0
  pool_int64s: [0, 2, 3, 1, 2, 2, 1, 3, 3, 0, 4, 1, 2, 3, 2, 2, 0]  # three 1-grams, four 2-grams, two 3-grams
  ngram_counts: [0, 3, 11]
  ngram_indexes: [0, 1, 2, 3, 4, 5, 6, 7, 8]
vary:
  mode: [IDF, TFIDF]
enums: {mode: [TF, IDF, TFIDF], pool_strings: []}
scenarios:
  lengths:
    inputs: {X: {shape: [3, 90], range: [0, 4]}}
    values: [ordinary]
    combine: zip
    vary:
      min_gram_length: [1, 2, 3, 1, 2]
      max_gram_length: [1, 2, 3, 3, 3]
  longer_than_the_pool:
    inputs: {X: {shape: [3, 90], range: [0, 4]}}
    values: [ordinary]
    attributes: {max_gram_length: 4}
  skips:
    inputs: {X: {shape: [3, 12], range: [0, 4]}}
    values: [ordinary]
    vary:
      max_skip_count: [1, 2, 10, 40]
      min_gram_length: [2]
      mode: [IDF]
  skips_of_single_tokens:  # each is still found once
    inputs: {X: {shape: [12], range: [0, 4]}}
    values: [ordinary]
    attributes: {max_gram_length: 1, max_skip_count: 3}
  skips_in_trigrams:  # with 2, both readings of max_skip_count find the same
    inputs: {X: {value: [[1, 9, 2, 9, 3, 9, 9, 9, 9], [9, 9, 9, 9, 2, 9, 2, 9, 0]], supply: runtime}}
    attributes: {min_gram_length: 3, max_gram_length: 3, max_skip_count: 2}
    vary:
      max_skip_count: [1]
      min_gram_length: [1]
  uneven_skips:
    inputs: {X: {value: [1, 2, 9, 3], supply: runtime}}
    attributes: {max_gram_length: 3, max_skip_count: 1}
  examples:  # those of the text
    inputs: {X: {value: [94, 17, 36, 12, 28], supply: runtime}}
    attributes:
      min_gram_length: 2
      pool_int64s: [94, 17, 17, 36, 94, 12, 17, 28]
      ngram_counts: [0, 0]
      ngram_indexes: [1, 0, 2, 3]
    vary:
      max_skip_count: [1, 2]
  rows_apart:  # no n-gram runs from one row into the next
    inputs: {X: {value: [[3, 3, 1], [2, 0, 3], [3, 4, 2], [1, 2, 0]], supply: runtime}}
    vary:
      max_skip_count: [1]
      max_gram_length: [3]
  overlaps:
    inputs: {X: {value: [3, 3, 3, 3, 1, 2, 1, 2, 1], supply: runtime}}
    vary:
      max_skip_count: [2]
  weights:
    inputs: {X: {shapes: [[3, 29], [29]], range: [0, 4]}}
    values: [ordinary]
    attributes: {mode: TFIDF, weights: [0.1, 2.7, -1.3, 0.7, 0, 1000.1, 0.001, 5, 6]}
    vary:
      mode: [TF, IDF]
      max_skip_count: [2]
  reordered:
    values: [ordinary]
    attributes: {ngram_indexes: [4, 0, 7, 1, 8, 2, 3, 6, 5]}
    vary:
      mode: [IDF, TFIDF]
  reordered_weights:
    inputs: {X: {shape: [2, 29], range: [0, 4]}}
    values: [ordinary]
    attributes: {ngram_indexes: [4, 0, 7, 1, 8, 2, 3, 6, 5], weights: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
    vary:
      mode: [IDF, TFIDF]
  unused_coordinates:
    inputs: {X: {shapes: [[2, 29], [29]], range: [0, 4]}}
    values: [ordinary]
    attributes: {ngram_indexes: [1, 2, 12, 4, 5, 7, 8, 9, 10]}
    vary:
      mode: [IDF]
  shared_coordinate:
    inputs: {X: {shape: [29], range: [0, 4]}}
    values: [ordinary]
    attributes: {ngram_indexes: [0, 0, 1, 2, 2, 3, 4, 5, 6]}
  repeated_in_pool:
    inputs: {X: {shape: [29], range: [0, 4]}}
    values: [ordinary]
    attributes: {pool_int64s: [1, 2, 1], ngram_counts: [0], ngram_indexes: [0, 1, 2], max_gram_length: 1}
  no_bigrams_in_pool:
    inputs: {X: {value: [1, 2, 3, 1, 2, 3, 2], supply: runtime}}
    attributes: {pool_int64s: [2, 1, 2, 3, 3, 1, 2], ngram_counts: [0, 1, 1], ngram_indexes: [0, 1, 2], max_gram_length: 3}
  five_grams:
    inputs: {X: {value: [1, 2, 1, 2, 1, 2, 1, 3], supply: runtime}}
    attributes:
      pool_int64s: [1, 2, 1, 2, 1, 1, 2, 1, 2, 3]
      ngram_counts: [0, 0, 0, 0, 0]
      ngram_indexes: [0, 1]
      max_gram_length: 5
    vary:
      min_gram_length: [5]
  nothing_found:
    inputs: {X: {shapes: [[2, 5], [5]], range: [5, 9]}}
    values: [ordinary]
    vary:
      mode: [IDF]
  empty:
    inputs: {X: {shapes: [[0], [2, 0], [1, 0]]}}
    values: [ordinary]
  no_rows:
    inputs: {X: {shape: [0, 5]}}
    values: [ordinary]
  wide_pool:  # 2^32 + 1 is not 1, and 2^32 - 1 is not -1
    types: {T: [int64, int32]}
    inputs: {X: {value: [1, -1, -1, 16777217, 2147483647, -2147483648, 1, -1], supply: runtime}}
    attributes:
      pool_int64s: [4294967297, 4294967295, -1, 16777216, 16777217, 2147483647, -2147483648, 1, -1]
      ngram_counts: [0, 7]
      ngram_indexes: [0, 1, 2, 3, 4, 5, 6, 7]
  wide_tokens:
    inputs: {X: {value: [9007199254740993, 4294967297, max, min, 9007199254740993, 1], supply: runtime}}
    attributes:
      pool_int64s: [9007199254740992, 9007199254740993, 1, max, max, min]
      ngram_counts: [0, 4]
      ngram_indexes: [0, 1, 2, 3, 4]
  words:
    types: {T: [string]}
    inputs: {X: {shapes: [[3, 90], [90], [2, 0]]}}
    values: [ordinary, specials]
    attributes:
      pool_int64s: null
      pool_strings: [a, ab, cat, Cat, "42", a, b, cat, dog, B, a]
      ngram_counts: [0, 5]
      ngram_indexes: [0, 1, 2, 3, 4, 5, 6, 7]
      weights: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8]
    vary:
      mode: [IDF, TFIDF]
      max_skip_count: [4]
  odd_words:  # a token is compared whole and as it is, and an n-gram is not its tokens joined
    types: {T: [string]}
    inputs:
      X: {value: ["", "a b", a, b, "", "\xe9", "e\u0301", "\xe9", "\u65e5", ab, c, "a ", "a b", c], supply: runtime}
    attributes:
      pool_int64s: null
      pool_strings: ["", "a b", a, "\xe9", a, b, a, bc, ab, c, b, "", a, "b c", "\xe9", "\u65e5"]
      ngram_counts: [0, 4]
      ngram_indexes: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    vary:
      max_skip_count: [1]
  real_sizes:
    costly: true
    inputs: {X: {shape: [67, 1031]}}
    values: [ordinary]
