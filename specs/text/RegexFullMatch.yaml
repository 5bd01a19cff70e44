format: 1
op: RegexFullMatch
versions: [20]
reference: strings.regex_full_match
accuracy: exact
inputs:
  X: {shapes: any}
attributes: {pattern: '[a-c ]+|.at|x[0-9]|.'}
enums: {pattern: []}
scenarios:
  no_pattern:
    attributes: {pattern: null}
    inputs: {X: {value: ["", "a"], supply: runtime}}

  # What every dialect shares.
  whole_string:
    attributes: {pattern: 'ab'}
    inputs: {X: {value: ["ab", "abc", "cab", "a", "", "AB", "ab\n"], supply: runtime}}
  empty_pattern:
    attributes: {pattern: ''}
    inputs: {X: {value: ["", "a", " ", "\n"], supply: runtime}}
  alternatives:
    attributes: {pattern: 'a|ab|abc|'}
    inputs: {X: {value: ["a", "ab", "abc", "", "b", "ax", "xabc"], supply: runtime}}
  repeats:
    attributes: {pattern: 'a*b+c?'}
    inputs: {X: {value: ["b", "aabbc", "ac", "bcc", "", "abab"], supply: runtime}}
  counts:
    attributes: {pattern: 'a{2}b{1,}c{1,2}d{0}'}
    inputs: {X: {value: ["aabc", "aabbbcc", "abc", "aaabc", "aabccc", "aac", "aabcd"], supply: runtime}}
  lazy:
    attributes: {pattern: 'a+?b*?c??d{1,2}?'}
    inputs: {X: {value: ["ad", "aaabbcdd", "d", "addd"], supply: runtime}}
  groups:
    attributes: {pattern: '(ab)+(?:c|de)*(?P<last>f)?'}
    inputs: {X: {value: ["ab", "ababcdecf", "aba", "abd", "f"], supply: runtime}}
  empty_loops:
    attributes: {pattern: '(a*)*(|b)+'}
    inputs: {X: {value: ["", "aab", "bb", "ba"], supply: runtime}}
  most_repeats:
    attributes: {pattern: 'a{2,1000}'}
    inputs: {X: {value: ["a", "aa", "aaaaaaaaaaaa"], supply: runtime}}
  classes:
    attributes: {pattern: '[a-cx][^a-c]'}
    inputs: {X: {value: ["ad", "xx", "aa", "dd", "a\n", "a\xe9", "a"], supply: runtime}}
  class_punctuation:
    attributes: {pattern: '[]a][a-][\^\]\\][.*]'}
    inputs: {X: {value: ["]-^.", "aa]*", "aa\\.", "ab^.", "aa^x"], supply: runtime}}
  escaped_punctuation:
    attributes: {pattern: '\.\*\+\?\(\)\[\{\|\$\\'}
    inputs: {X: {value: [".*+?()[{|$\\", "a*+?()[{|$\\"], supply: runtime}}
  control_escapes:
    attributes: {pattern: '\a\f\t\n\r\v'}
    inputs: {X: {value: ["\a\f\t\n\r\v", "aftnrv"], supply: runtime}}
  character_codes:
    attributes: {pattern: '\101\x42\012\xe9'}
    inputs: {X: {value: ["AB\n\xe9", "AB\ne", "101x42"], supply: runtime}}
  spaces_count:
    attributes: {pattern: 'a b#c'}
    inputs: {X: {value: ["a b#c", "ab", "ab#c"], supply: runtime}}
  nul:
    attributes: {pattern: 'a\x00b(.c)?'}
    inputs: {X: {value: ["a\0b", "a", "ab", "a\0b\0c", "a\0bcd"], supply: runtime}}

  # A character is a code point, of one to four bytes.
  dot:
    attributes: {pattern: '.'}
    inputs: {X: {value: ["a", "\xe9", "\u65e5", "\U0001F600", "\n", "\r", "\u2028", "e\u0301", ""], supply: runtime}}
  non_ascii:
    attributes: {pattern: "\xe9+[\u3041-\u3093]\U0001F600?"}
    inputs: {X: {value: ["\xe9\xe9\u3042", "\xe9\u3093\U0001F600", "e\u0301\u3042", "\xe9\u30a2", "\xe8\u3042"], supply: runtime}}

  # Anchors and flags.
  anchors:
    attributes: {pattern: '^a$|b^c|d$e'}
    inputs: {X: {value: ["a", "a\n", "bc", "de"], supply: runtime}}
  start_of_text:
    attributes: {pattern: '\Aa|b\n\Ac|d\n^e'}
    inputs: {X: {value: ["a", "b\nc", "d\ne"], supply: runtime}}
  multiline:
    attributes: {pattern: '(?m)^a$\n^b$\n?'}
    inputs: {X: {value: ["a\nb", "a\nb\n", "ab", "a\r\nb"], supply: runtime}}
  multiline_is_whole:
    attributes: {pattern: '(?m)^a$'}
    inputs: {X: {value: ["a", "a\n", "a\nb", "b\na"], supply: runtime}}
  dot_all:
    attributes: {pattern: '(?s)a.b'}
    inputs: {X: {value: ["a\nb", "axb", "ab"], supply: runtime}}
  any_case:
    attributes: {pattern: '(?i)ab[c-e][^x]'}
    inputs: {X: {value: ["abcy", "ABEY", "abcX", "abfy"], supply: runtime}}
  any_case_non_ascii:
    attributes: {pattern: "(?i)\xe9\u0436"}
    inputs: {X: {value: ["\xc9\u0416", "\xe9\u0436", "e\u0436"], supply: runtime}}
  flags_of_group:
    attributes: {pattern: '(?i:a(?-i:b))c(?s:.).'}
    inputs: {X: {value: ["Abc\nx", "ABcxx", "abCxx", "abcx\n"], supply: runtime}}
  word_boundary:
    attributes: {pattern: '.*\bcat\b.*'}
    inputs: {X: {value: ["cat", "a cat.", "cats", "bobcat", "cat_", "cat1"], supply: runtime}}
  no_boundary:
    attributes: {pattern: 'a\B.'}
    inputs: {X: {value: ["ab", "a_", "a ", "a-"], supply: runtime}}

  # Perl's classes are ASCII in RE2.
  perl_classes:
    attributes: {pattern: '\d\D\w\W\s\S'}
    inputs: {X: {value: ["1a_- x", "1aa\n\t.", "11_- x", "1a-- x", "1a_a x", "1a_-xx", "1a_-  "], supply: runtime}}
  perl_classes_in_class:
    attributes: {pattern: '[\d\s][^\W\d]'}
    inputs: {X: {value: ["1a", " _", "11", "a1", "1-"], supply: runtime}}
  ascii_digits:
    attributes: {pattern: '\d+'}
    inputs: {X: {value: ["42", "\u0664\u0662", "\uff14", "\xb2"], supply: runtime}}
  ascii_non_digits:
    attributes: {pattern: '\D'}
    inputs: {X: {value: ["4", "a", "\u0664"], supply: runtime}}
  ascii_words:
    attributes: {pattern: '\w+'}
    inputs: {X: {value: ["a_Z9", "caf\xe9", "\u65e5\u672c"], supply: runtime}}
  ascii_non_words:
    attributes: {pattern: '\W'}
    inputs: {X: {value: ["a", "-", "\xe9", "\u65e5"], supply: runtime}}
  ascii_spaces:
    attributes: {pattern: '\s'}
    inputs: {X: {value: [" ", "\t", "\n", "\f", "\r", "\xa0", "\u2003", "\x85", "\x1c"], supply: runtime}}
  vertical_tab:
    attributes: {pattern: '\s'}
    inputs: {X: {value: ["\v", " "], supply: runtime}}
  ascii_boundary:
    attributes: {pattern: 'caf\b.'}
    inputs: {X: {value: ["caf\xe9", "cafe", "caf "], supply: runtime}}

  # Where RE2 reads a pattern in its own way, or has more syntax than other dialects.
  dollar_before_newline:
    attributes: {pattern: 'a$\n?'}
    inputs: {X: {value: ["a", "a\n"], supply: runtime}}
  end_of_text:
    attributes: {pattern: 'a\z\n?'}
    inputs: {X: {value: ["a", "a\n", "az"], supply: runtime}}
  no_boundary_in_nothing:
    attributes: {pattern: '\B-?'}
    inputs: {X: {value: ["", "-", "a"], supply: runtime}}
  no_lower_count:
    advisory: RE2 takes braces that are no count as literal text, but its syntax page does not say so
    attributes: {pattern: 'a{,2}'}
    inputs: {X: {value: ["a{,2}", "", "a", "aa"], supply: runtime}}
  literal_braces:
    advisory: RE2 takes braces that are no count as literal text, but its syntax page does not say so
    attributes: {pattern: 'a{b}{'}
    inputs: {X: {value: ["a{b}{", "ab"], supply: runtime}}
  quoted:
    attributes: {pattern: '\Qa.*[\E+b'}
    inputs: {X: {value: ["a.*[b", "a.*[[b", "ax[b"], supply: runtime}}
  braced_code:
    attributes: {pattern: '\x{41}\x{65E5}[\x{1F600}-\x{1F64F}]'}
    inputs: {X: {value: ["A\u65e5\U0001F601", "A\u65e5x"], supply: runtime}}
  one_byte:
    attributes: {pattern: '\C\C'}
    inputs: {X: {value: ["ab", "\xe9", "a", "\u65e5", "\n\n"], supply: runtime}}
  flags_midway:
    attributes: {pattern: 'a(?i)b(?-i)c'}
    inputs: {X: {value: ["abc", "aBc", "Abc", "abC"], supply: runtime}}
  flags_end_with_group:
    attributes: {pattern: '((?i)a)b'}
    inputs: {X: {value: ["ab", "Ab", "aB"], supply: runtime}}
  ungreedy:
    attributes: {pattern: '(?U)a+b*?'}
    inputs: {X: {value: ["a", "aaabb", "b"], supply: runtime}}

  # POSIX classes, which are ASCII too.
  posix_alnum:
    attributes: {pattern: '[[:alnum:]]+'}
    inputs: {X: {value: ["aZ09", "_", "\xe9"], supply: runtime}}
  posix_alpha:
    attributes: {pattern: '[[:alpha:]]+'}
    inputs: {X: {value: ["azAZ", "1", "\xe9", "a]"], supply: runtime}}
  posix_ascii:
    attributes: {pattern: '[[:ascii:]]+'}
    inputs: {X: {value: ["\x01a\x7f", "\x80"], supply: runtime}}
  posix_blank:
    attributes: {pattern: '[[:blank:]]+'}
    inputs: {X: {value: [" \t", "\n"], supply: runtime}}
  posix_cntrl:
    attributes: {pattern: '[[:cntrl:]]+'}
    inputs: {X: {value: ["\x01\x1f\x7f", " ", "\x85"], supply: runtime}}
  posix_digit:
    attributes: {pattern: '[[:digit:]]+'}
    inputs: {X: {value: ["09", "a", "\u0664"], supply: runtime}}
  posix_graph:
    attributes: {pattern: '[[:graph:]]+'}
    inputs: {X: {value: ["!a~", " ", "\x7f"], supply: runtime}}
  posix_lower:
    attributes: {pattern: '[[:lower:]]+'}
    inputs: {X: {value: ["az", "A", "\xe9"], supply: runtime}}
  posix_print:
    attributes: {pattern: '[[:print:]]+'}
    inputs: {X: {value: [" a~", "\t", "\x7f"], supply: runtime}}
  posix_punct:
    attributes: {pattern: '[[:punct:]]+'}
    inputs: {X: {value: ["!/:@[`{~$+", "a", "\xbf"], supply: runtime}}
  posix_space:
    attributes: {pattern: '[[:space:]]+'}
    inputs: {X: {value: [" \t\n\v\f\r", "\xa0"], supply: runtime}}
  posix_upper:
    attributes: {pattern: '[[:upper:]]+'}
    inputs: {X: {value: ["AZ", "a", "\xc9"], supply: runtime}}
  posix_word:
    attributes: {pattern: '[[:word:]]+'}
    inputs: {X: {value: ["aZ0_", "-"], supply: runtime}}
  posix_xdigit:
    attributes: {pattern: '[[:xdigit:]]+'}
    inputs: {X: {value: ["09afAF", "g"], supply: runtime}}
  posix_negated:
    attributes: {pattern: '[[:^alpha:]][^[:digit:]x]'}
    inputs: {X: {value: ["1a", "\xe9-", "aa", "11", "1x"], supply: runtime}}

  # Unicode classes, on characters whose properties no version of Unicode has changed.
  unicode_letters:
    attributes: {pattern: '\pL+'}
    inputs: {X: {value: ["a\xe9\u0436\u65e5", "a1", "_", "e\u0301"], supply: runtime}}
  unicode_categories:
    attributes: {pattern: '\p{Lu}\p{Ll}\p{Nd}\p{Sc}\p{Zs}\p{Mn}\pP'}
    inputs: {X: {value: ["\xc9\u0436\u0664\u20ac\xa0\u0301\xbf", "Aa1$ \u0301!", "aa1$ \u0301!", "Aa\xb2$ \u0301!"], supply: runtime}}
  unicode_negated:
    attributes: {pattern: '\PN\P{Lu}'}
    inputs: {X: {value: ["aa", "1a", "\xb2a", "a\xc9"], supply: runtime}}
  unicode_in_class:
    attributes: {pattern: '[\pN\p{Lu}-][^\pL]'}
    inputs: {X: {value: ["\u06641", "\xc9 ", "--", "a1", "1\xe9"], supply: runtime}}
  unicode_scripts:
    attributes: {pattern: '\p{Greek}\p{Cyrillic}\p{Han}\p{Hiragana}\P{Greek}'}
    inputs: {X: {value: ["\u03b1\u0436\u65e5\u3042a", "a\u0436\u65e5\u3042a", "\u03b1\u0436\u65e5\u30a2a", "\u03b1\u0436\u65e5\u3042\u03a9"], supply: runtime}}
  bad_patterns:
    breaks: the pattern is one of RE2
    vary:
      pattern: ['(a', '[z-a]', '[[:nope:]]', '\pX', 'a{3,2}', 'a{1001}', '*a', '(?=a)', '\8', '\x{110000}']
