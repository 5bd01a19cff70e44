# Many machines lack the default locale, en_US, so most scenarios run in C.UTF-8 as well.
format: 1
op: StringNormalizer
versions: [10]
reference: strings.normalize
accuracy: exact
inputs:
  X: {shapes: [[29], [1, 29], [1], [1, 1], [300]]}
attributes: {stopwords: [cat, ab], is_case_sensitive: 1}
values: [ordinary]
enums: {case_change_action: [LOWER, UPPER, NONE], is_case_sensitive: [0, 1], locale: [], stopwords: []}
scenarios:
  actions:
    inputs: {X: {value: [The, cat, SAT, "on", the, Mat, THE, cat, x1_Y2, "@[`{"], supply: runtime}}
    attributes: {stopwords: [the, MAT], is_case_sensitive: null}
    combine: all
    vary:
      case_change_action: [null, LOWER, UPPER, NONE]
      is_case_sensitive: [null, 0, 1]
      locale: [null, C.UTF-8]
  row:
    inputs: {X: {value: [[The, cat, SAT, the, Mat]], supply: runtime}}
    attributes: {stopwords: [the], locale: C.UTF-8}
    vary:
      case_change_action: [LOWER, UPPER]
      is_case_sensitive: [0]
  no_stopwords:
    inputs: {X: {value: [The, cat, SAT, a], supply: runtime}}
    attributes: {stopwords: null, is_case_sensitive: null}
    vary:
      case_change_action: [LOWER, UPPER]
      locale: [C.UTF-8, en_US.UTF-8]
  empty_list_of_stopwords:
    inputs: {X: {value: [The, cat, SAT, a], supply: runtime}}
    attributes: {stopwords: []}
  all_dropped:
    inputs: {X: {value: [cat, ab, cat], supply: runtime}}
    attributes: {locale: C.UTF-8}
    vary:
      case_change_action: [UPPER]
      is_case_sensitive: [0]
  all_dropped_from_row:
    inputs: {X: {value: [[cat, ab, cat]], supply: runtime}}
    attributes: {locale: C.UTF-8}
    vary:
      is_case_sensitive: [0]
  parts_of_words:
    inputs: {X: {value: [cats, ca, cat, bobcat, "cat.", a, abc], supply: runtime}}
    attributes: {stopwords: [cat, ab, cat, "a.c"], locale: C.UTF-8}
    vary:
      is_case_sensitive: [0]
  phrases:  # whole elements are removed, and not words within them
    inputs: {X: {value: ["the cat sat", cat, "cat ", "a  b", " a"], supply: runtime}}
    attributes: {locale: C.UTF-8}
    vary:
      is_case_sensitive: [0]
  phrase_as_stopword:
    inputs: {X: {value: ["new york", new, york], supply: runtime}}
    attributes: {stopwords: ["new york"], locale: C.UTF-8}
  empty_strings:
    inputs: {X: {value: [a, "", cat, b, ""], supply: runtime}}
    attributes: {locale: C.UTF-8}
    vary:
      stopwords: [null, [""]]
      case_change_action: [UPPER]
  empty_strings_in_row:
    inputs: {X: {value: [[a, "", cat, b, ""]], supply: runtime}}
    attributes: {locale: C.UTF-8}
  accents_kept:
    inputs: {X: {value: ["caf\xe9", cafe, "cafe\u0301", "\xdcber", "\ufb01n", "\u041c\u0438\u0440"], supply: runtime}}
    attributes: {stopwords: null, locale: C.UTF-8}
    vary:
      stopwords: [[cafe], ["caf\xe9"]]
  without_case:
    inputs: {X: {value: ["\u65e5\u672c", "a\u65e5B", "\U0001F600x", "\u20acQ", "\u4e2d"], supply: runtime}}
    attributes: {stopwords: ["\u4e2d"], is_case_sensitive: 0, locale: C.UTF-8}
    vary:
      case_change_action: [LOWER, UPPER]
  latin_1:
    inputs: {X: {value: ["Caf\xe9", "\xc9T\xc9", "\xe9t\xe9", "\xd1and\xfa", "\xc6\xf8\xd7\xf7"], supply: runtime}}
    attributes: {stopwords: ["\xe9t\xe9"], case_change_action: UPPER}
    vary:
      case_change_action: [LOWER]
      is_case_sensitive: [0]
      locale: [C.UTF-8]
  other_alphabets:
    inputs: {X: {value: ["\u041c\u0438\u0440", "\u0391\u03b2\u03b3"], supply: runtime}}
    attributes: {case_change_action: UPPER, locale: C.UTF-8}
    vary:
      case_change_action: [LOWER]
  special_casing:  # a sharp s, a final sigma and a dotted I
    inputs: {X: {value: ["stra\xdfe", "\u039f\u03a3", "\u0130"], supply: runtime}}
    attributes: {case_change_action: UPPER, locale: C.UTF-8}
    vary:
      case_change_action: [LOWER]
  turkish:
    inputs: {X: {value: [istanbul, ISPARTA], supply: runtime}}
    attributes: {case_change_action: UPPER, locale: tr_TR.UTF-8}
    vary:
      case_change_action: [LOWER]
  empty:
    inputs: {X: {shapes: [[0], [1, 0]]}}
    attributes: {locale: C.UTF-8}
  real_sizes:
    costly: true
    inputs: {X: {shape: [70001]}}
    values: [ordinary]
