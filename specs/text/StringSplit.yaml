format: 1
op: StringSplit
versions: [20]
reference: strings.split
accuracy: exact
inputs:
  X: {shapes: any}
attributes: {delimiter: a}
enums: {delimiter: []}
scenarios:
  delimiters:
    inputs:
      X: {value: [["a,b,c", "abc", "a,,b,,,c"], [",a", "a,", ","], [" a , b ", ",,", "a b,c\td"]], supply: runtime}
    attributes: {delimiter: ","}
    vary:
      maxsplit: [0, 1, 2, 5, 100, max]
  long_delimiter:  # one substring, and not a set of characters
    inputs: {X: {value: ["a<>b<>c", "a<b>c", "<>", "a><b", "<<>>", "a<><>b", "<", "a<><"], supply: runtime}}
    attributes: {delimiter: "<>"}
    vary:
      maxsplit: [1]
  overlapping_delimiter:
    inputs: {X: {value: [aaa, aaaa, baaab, a, aa], supply: runtime}}
    attributes: {delimiter: aa}
    vary:
      maxsplit: [1]
  no_pattern:
    inputs: {X: {value: ["a.b|c", "a\\sb c", "a.*b", "abc"], supply: runtime}}
    vary:
      delimiter: [".", "|", "\\s", ".*", "A"]
  blank_delimiter:  # one that is given does not group, even if it is whitespace
    inputs: {X: {value: ["a  b", " a b ", "a\tb c", "a\n\nb\n", " "], supply: runtime}}
    vary:
      delimiter: [" ", "\t", "\n", "  "]
      maxsplit: [1]
  non_ascii:  # the two accented letters share their first byte
    inputs: {X: {value: ["a\xe9b\xe8c", "\u65e5\u3001\u672c\u3002\u3001", "x\U0001F600y\U0001F601z", "e\u0301a\xe9"], supply: runtime}}
    vary:
      delimiter: ["\xe9", "\u3001", "\U0001F600"]
  inner_nul:
    inputs: {X: {value: ["a\0b,c", "a,b\0c"], supply: runtime}}
    attributes: {delimiter: ","}
  spaces:
    inputs: {X: {value: [["a b c", "  a   b", "one"], ["a  b  c  d", " a", "\xe0 \u65e5\u672c \u0105"]], supply: runtime}}
    attributes: {delimiter: null}
    vary:
      delimiter: [""]
      maxsplit: [1, 2, 3, 100]
  trailing_spaces:
    inputs: {X: {value: ["a b ", "  a   b  c   ", "a "], supply: runtime}}
    attributes: {delimiter: null}
    vary:
      delimiter: [""]
      maxsplit: [0, 1, 2, 3]
  no_splits:
    inputs: {X: {value: ["a b", "a  b c", "a"], supply: runtime}}
    attributes: {delimiter: null, maxsplit: 0}
  tabs_and_newlines:
    inputs: {X: {value: ["a\tb", "a\nb\r\nc", "\t a \t\n b"], supply: runtime}}
    attributes: {delimiter: null}
    vary:
      delimiter: [""]
      maxsplit: [1]
  page_breaks:
    inputs: {X: {value: ["a\fb", "a\vb\f"], supply: runtime}}
    attributes: {delimiter: null}
  unicode_spaces:
    inputs: {X: {value: ["a\xa0b", "a\u3000b", "a\u2003b c", "a\x85b", "a\x1fb"], supply: runtime}}
    attributes: {delimiter: null}
  nothing_to_split:
    inputs: {X: {value: ["", "a b", "  "], supply: runtime}}
    vary:
      delimiter: [null]
  only_empty_strings:
    inputs: {X: {value: ["", ""], supply: runtime}}
    vary:
      delimiter: [null]
  negative_maxsplit:
    inputs: {X: {value: [banana], supply: runtime}}
    attributes: {maxsplit: -1}
  scalar:
    inputs: {X: {value: "one two  three", supply: runtime}}
    vary:
      delimiter: [null, " "]
