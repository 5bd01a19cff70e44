format: 1
backend: reference
faults:
  - name: stringsplit-scalar
    outcome: error
    stage: run
    versions: ">=1.24"
    message: '^AssertionError'
    where: {op: StringSplit, rank: 0}
    does: Its padding takes the substrings of a scalar for a row of elements.

  - name: stringnormalizer-insensitive-only-with-case-change
    outcome: fail
    versions: ">=1.24"
    message: 'wrong (value|shape)'
    where:
      op: StringNormalizer
      scenario: [actions, row]
      attributes: {is_case_sensitive: [null, 0], case_change_action: [null, NONE]}
    wrong: as_if(is_case_sensitive=1)
    does: With case_change_action NONE it compares stop words case-sensitively, whatever is_case_sensitive says.
    standard: is_case_sensitive decides whether stop words are identified case-sensitively, and is false by default.

  - name: stringnormalizer-stops-words-within-elements
    outcome: fail
    versions: ">=1.24"
    message: 'wrong (value|shape)'
    where: {op: StringNormalizer, scenario: [phrases, phrase_as_stopword]}
    wrong: any(among(got, X)) and got != ''
    does: It splits each element at spaces and removes the stop words among the pieces, so one with a space never matches.
    standard: The operator removes the elements of X that stopwords lists.

  - name: stringnormalizer-drops-empty-strings
    outcome: fail
    versions: ">=1.24"
    message: 'wrong shape'
    where:
      op: StringNormalizer
      scenario: [empty_strings, empty_strings_in_row]
      unless: {attributes: {stopwords: [[""]]}}
    wrong: among(got, expected) and size(got) == sum(expected != '')
    does: It removes every empty string, although none is a stop word.
    standard: Only the elements that stopwords lists are removed, and none if it is not set.

  - name: stringnormalizer-strips-accents
    outcome: fail
    versions: ">=1.24"
    message: 'wrong (value|shape)'
    where: {op: StringNormalizer, scenario: [accents_kept, latin_1]}
    wrong: got != '' and any(got != item(got, 0))
    does: It decomposes each element and removes its accents, before it looks for stop words.
    standard: The operator removes stop words and changes case. With NONE, what remains is just returned.

  - name: regex-classes-are-unicode
    outcome: fail
    versions: ">=1.24"
    message: 'wrong value'
    where:
      op: RegexFullMatch
      scenario: [ascii_digits, ascii_non_digits, ascii_words, ascii_non_words, ascii_spaces, ascii_boundary, vertical_tab]
    wrong: any(got == expected)
    does: It uses Python's re, where \d, \w, \s and \b cover all of Unicode, and \s holds the vertical tab.
    standard: The syntax is RE2's, where \d is [0-9], \w is [0-9A-Za-z_], \s is [\t\n\f\r ], and \b follows \w.

  - name: regex-lacks-posix-classes
    outcome: fail
    versions: ">=1.24"
    where: {op: RegexFullMatch, id: "RegexFullMatch-*/posix_*"}
    wrong: expected and not got or X == 'a]'
    does: It uses Python's re, which reads [[:alpha:]] as a class of those characters and then a bracket.
    standard: The syntax is RE2's, where [:alpha:] and the like name ASCII classes.

  - name: regex-dollar-before-newline
    outcome: fail
    versions: ">=1.24"
    where: {op: RegexFullMatch, scenario: dollar_before_newline}
    wrong: got and not expected
    does: It uses Python's re, where $ also matches before a final newline.
    standard: The syntax is RE2's, where without the flag m, $ matches only at the end of the text.

  - name: regex-no-boundary-in-empty-string
    outcome: fail
    versions: ">=1.24"
    libraries: {python: "<3.14"}
    where: {op: RegexFullMatch, scenario: no_boundary_in_nothing}
    wrong: X == '' and not got
    does: It uses Python's re, whose \B does not match in an empty string before Python 3.14.
    standard: The syntax is RE2's, where \B matches wherever there is no word boundary.

  - name: regex-rejects-re2-syntax
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'Invalid regex pattern .*(bad escape|incomplete escape|unknown extension|global flags not at the start)'
    where: {op: RegexFullMatch}
    does: It calls a pattern invalid if Python's re lacks its syntax, such as \p, \Q, \C, \z, \x{...}, (?U) or flags midway.

  - name: tfidf-needs-weights
    outcome: error
    stage: run
    versions: ">=1.24"
    message: "object of type 'NoneType' has no len"
    where: {op: TfIdfVectorizer, attributes: {mode: [IDF, TFIDF], weights: null}}
    does: It takes the length of the absent weights, whose default is all ones.

  - name: tfidf-weights-by-coordinate
    outcome: fail
    versions: ">=1.24"
    where: {op: TfIdfVectorizer, scenario: reordered_weights, attributes: {mode: [IDF, TFIDF]}}
    wrong: among(got / answer(mode='TF'), weights) or among(got, weights) and mode == 'IDF'
    does: It scales Y[i] by weights[i], whichever n-gram ngram_indexes puts there.
    standard: The i-th element in weights is the weight of the i-th n-gram in the pool.
