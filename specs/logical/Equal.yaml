format: 1
op: Equal
versions: [7, 11, 13, 19]
reference: numpy.equal
accuracy: exact
inputs:
  A: {shapes: broadcast}
  B: {shapes: broadcast}
values: [ordinary, specials, simple, infinities, nan, subnormals, extremes, neighbours, ties]
scenarios:
  strings:  # broadcast from either side, and from both
    since: 19
    types: {T: [string]}
    values: [specials]
    combine: zip
    vary:
      A: [[], [15], [15, 1]]
      B: [[15], [], [15]]
  alike_strings:  # as numbers, but for case or blanks, once normalised, and up to a late character
    since: 19
    inputs:
      A: {value: ["1", "0", cat, "a ", "\xe9", abcdefghijklmnopqrstuvwxyz0, "nan", "", same], supply: runtime, dtypes: [string]}
      B: {value: ["1.0", "-0", Cat, a, "e\u0301", abcdefghijklmnopqrstuvwxyz1, "nan", "", same], supply: runtime}
  past_a_nul:  # a string has a length, and does not end where C's would
    since: 19
    inputs:
      A: {value: ["a\0b", "a\0b", "a\0b"], supply: runtime, dtypes: [string]}
      B: {value: ["a\0c", a, "a\0b"], supply: runtime}
