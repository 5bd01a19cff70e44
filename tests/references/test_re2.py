"""The reference's reading of RE2's syntax, against RE2 itself and on values worked out from its syntax page."""

import contextlib
import unicodedata

import pytest
import re2
from hypothesis import given, settings
from hypothesis import strategies as st

from opconform.references import Invalid
from opconform.references._formats.re2_classes import unicode_class
from opconform.references._formats.re2_syntax import full_matcher
from opconform.references.context import OutOfReach

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)


def one_word_of(text):
    return st.sampled_from(text.split())


# Letters that fold in odd ways: the Kelvin sign, the long s, both sharp s, three sigmas, and Turkish's i.
FOLDING = "\u212a\u017f\xdf\u1e9e\u03a3\u03c3\u03c2\u0130\u0131"
LETTERS = FOLDING + "aAbkKsSiI_01 \n\t\v-]^\\\0\xe9\xc9\xb5\u0434\u65e5\u3042\U0001f600"
PLAIN = st.sampled_from([letter for letter in LETTERS if letter not in "^\\"])
ESCAPES = one_word_of(r"\n \t \v \x61 \x{e9} \x{212a} \141 \0 \12 \- \] \\ \^ \_ \.")
NAMED = one_word_of(
    r"\d \D \w \W \s \S \pL \PL \pN \p{Lu} \P{Lu} \p{Ll} \p{^Ll} \P{^Lu} \pC \p{Zs} \p{Any} \p{Greek} \P{Greek} "
    r"\p{Cyrillic} \p{Han} \p{Hiragana}"
)
POSIX = one_word_of("[:alpha:] [:^alpha:] [:upper:] [:^lower:] [:space:] [:word:] [:punct:] [:^ascii:]")
MEMBERS = PLAIN | ESCAPES | NAMED | POSIX | st.builds("{}-{}".format, PLAIN | ESCAPES, PLAIN | ESCAPES)
CLASSES = st.builds("[{}{}]".format, st.sampled_from(["", "^"]), st.lists(MEMBERS, min_size=1, max_size=3).map("".join))
PLACES = one_word_of(r". ^ $ \A \z \b \B \C \Qa.\E (?i) (?-i) (?s) (?m)")
COUNTS = one_word_of("* + ? *? ?? {0} {2} {1,} {0,2} {2,3}? {,2}")
OPENINGS = one_word_of("( (?: (?i: (?s: (?m: (?U: (?-i: (?P<a> (?<b>")
PATTERNS = st.recursive(
    PLAIN | ESCAPES | NAMED | CLASSES | PLACES,
    lambda inner: (
        st.builds("{}{}".format, inner, inner | COUNTS)
        | st.builds("{}|{}".format, inner, inner)
        | st.builds("{}{})".format, OPENINGS, inner)
    ),
    max_leaves=6,
)
# Pieces of syntax in any order, most of which make no pattern.
PIECES = r"( ) (? [ ] [^ [: :] { } , | * + ? \ \Q \E \p \x \x{ P < > = ! : - ^ $ . i a L 0 1 8 40 1001 110000 alpha é"
SCRAMBLED = st.lists(st.sampled_from(PIECES.split()), max_size=7).map("".join)
TEXTS = st.lists(st.text(LETTERS, min_size=2, max_size=4), max_size=12)


def by_re2(pattern, texts):
    options = re2.Options()
    options.log_errors = False
    try:
        compiled = re2.compile(pattern, options)
    except re2.error:
        return "invalid"
    return [text for text in texts if compiled.fullmatch(text)]


def by_the_reference(pattern, texts):
    try:
        return list(filter(full_matcher(pattern), texts))
    except OutOfReach:
        raise
    except Invalid:
        return "invalid"


def assert_as_re2(pattern, texts=()):
    texts = ["", *LETTERS, *texts, pattern, *(letter * 2 for letter in pattern)]
    assert by_the_reference(pattern, texts) == by_re2(pattern, texts)


@pytest.mark.slow
@seeded
@given(st.sampled_from(["", "(?i)"]), PATTERNS, TEXTS)
def test_a_generated_pattern_matches_what_it_does_in_re2(flags, pattern, texts):
    assert_as_re2(flags + pattern, texts)


@pytest.mark.slow
@seeded
@given(SCRAMBLED)
def test_scrambled_syntax_is_valid_only_where_re2_takes_it(pattern):
    with contextlib.suppress(OutOfReach):  # the name of a script that the reference does not know
        assert_as_re2(pattern)


@pytest.mark.parametrize(
    "pattern",
    [
        *(r"\p{^Ll}", r"\P{^Lu}", r"\p{Any}", r"\p{Lx}", r"\p{Cn}", "[[::]]", "[[:a-b:]]", "[[:]:]]"),
        *("a{01}", "a{1,02}", "a{1000000000}", "(a{40}){40}", "(a{40}){25}", "(a{100,}){11}", "(a{500}|b{2}){3}"),
        *("((a{100}){0}){100}", "a*(?i)*", r"\x{110000}", "\\\t", "\\\0", "\\\x7f", "(?P<\xe9>a)"),
    ],
    ids=ascii,
)
def test_a_corner_of_the_syntax_is_read_as_re2_reads_it(pattern):
    assert_as_re2(pattern)


@pytest.mark.slow
def test_a_script_has_the_characters_that_it_has_in_re2():
    known = "".join(c for c in map(chr, range(0x32400)) if unicodedata.category(c) not in ("Cn", "Cs", "Co"))
    for script in ("Cyrillic", "Greek", "Han", "Hiragana"):
        assert "".join(filter(unicode_class(script), known)) == "".join(re2.findall(rf"\p{{{script}}}+", known))


@pytest.mark.parametrize(
    ("pattern", "matches", "others"),
    [
        ("a|ab", ["a", "ab"], ["abc", "b", "a\n"]),
        ("(a|bb){2,3}", ["aa", "abb", "bbbbbb"], ["a", "bb", "aaaa"]),
        (r"\d\w\s", ["1_ "], ["\u0664a ", "1\xe9 ", "1a\v"]),
        (r"a$\n?", ["a"], ["a\n"]),
        (r"(?m)a$\n^b", ["a\nb"], ["ab"]),
        (r"a\b.", ["a\xe9", "a "], ["ab"]),
        ("[[:^alpha:]x]", ["1", "x", "\xe9"], ["a"]),
        (r"\p{Lu}\PL", ["\xc91"], ["a1", "A\xe9"]),
        (r"\Qa.\E+", ["a.", "a.."], ["ab", "a.a."]),
        ("a{,2}", ["a{,2}"], ["a"]),
        (r"\C\C", ["\xe9"], ["\u65e5"]),
        ("(a(?i)k)b", ["aKb", "a\u212ab"], ["Akb", "akB"]),
        ("(?i)[^k]", ["a"], ["K", "k"]),
        (r"\101\x{65e5}", ["A\u65e5"], ["101"]),
    ],
)
def test_re2_syntax(pattern, matches, others):
    assert list(filter(full_matcher(pattern), matches + others)) == matches


@pytest.mark.parametrize("pattern", [r"(a)\1", "(?=a)", "a*+", "*", "(a", "a)", "[a", "[b-a]", r"\Z", "a{1001}"])
def test_what_re2_lacks_makes_no_case(pattern):
    with pytest.raises(Invalid):
        full_matcher(pattern)
