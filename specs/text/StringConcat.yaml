format: 1
op: StringConcat
versions: [20]
reference: strings.concat
accuracy: exact
inputs:
  X: {shapes: broadcast}
  Y: {shapes: broadcast}
scenarios:
  # Nothing is trimmed, cut at a NUL, or composed with the accent that follows it.
  outer_whitespace:
    inputs:
      X: {value: [" a ", "a\n", "", "\t", ""], supply: runtime}
      Y: {value: [" b ", "", "b ", " ", ""], supply: runtime}
  combining_marks:
    inputs:
      X: {value: ["e", "\u1100", "\U0001F1EB"], supply: runtime}
      Y: {value: ["\u0301", "\u1161", "\U0001F1F7"], supply: runtime}
  inner_nul:
    inputs:
      X: {value: ["a\0b", "\0a"], supply: runtime}
      Y: {value: ["c", "\0d"], supply: runtime}
  trailing_nul:
    inputs:
      X: {value: ["a\0", "a"], supply: runtime}
      Y: {value: ["b", "b\0"], supply: runtime}
  digits:
    inputs:
      X: {value: ["1", "007", "1.0"], supply: runtime}
      Y: {value: ["2", "0", "e5"], supply: runtime}
