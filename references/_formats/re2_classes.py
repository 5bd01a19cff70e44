"""The sets of characters that RE2's syntax has names for."""

import string
import unicodedata
from collections import defaultdict
from collections.abc import Callable
from functools import cache

from opconform.references.context import OutOfReach, require

Test = Callable[[str], bool]

_ALPHANUMERIC = string.ascii_letters + string.digits
_ASCII = {
    "alnum": _ALPHANUMERIC,
    "alpha": string.ascii_letters,
    "ascii": "".join(map(chr, range(0x80))),
    "blank": "\t ",
    "cntrl": "".join(map(chr, range(0x20))) + "\x7f",
    "digit": string.digits,
    "graph": _ALPHANUMERIC + string.punctuation,
    "lower": string.ascii_lowercase,
    "print": _ALPHANUMERIC + string.punctuation + " ",
    "punct": string.punctuation,
    "space": "\t\n\v\f\r ",
    "upper": string.ascii_uppercase,
    "word": _ALPHANUMERIC + "_",
    "xdigit": string.hexdigits,
}
_PERL = {"d": string.digits, "s": "\t\n\f\r ", "w": _ASCII["word"]}  # \s lacks the vertical tab
# Python has no table of scripts. A character's name gives them for everyday letters, which is all that cases use.
_SCRIPTS = {"Cyrillic": "CYRILLIC ", "Greek": "GREEK ", "Han": "CJK UNIFIED ", "Hiragana": "HIRAGANA LETTER "}
_END_OF_CASED_LETTERS = 0x1F000


def span(first: str, last: str) -> Test:
    require(first <= last, "a range of characters rises")
    return lambda c: first <= c <= last


def ascii_class(name: str) -> Test:
    require(name in _ASCII, f"RE2 has no class [:{name}:]")
    return _ASCII[name].__contains__


def perl_class(letter: str) -> Test:
    return _PERL[letter].__contains__


def unicode_class(name: str) -> Test:
    if name in _SCRIPTS:
        return lambda c: unicodedata.name(c, "").startswith(_SCRIPTS[name])
    if len(name) > 2 or name == "Yi":
        raise OutOfReach(f"the reference does not know the script {name}")
    require(name[0] in "CLMNPSZ" and name not in ("Cn", "LC"), f"RE2 has no category {name}")
    return lambda c: (category := unicodedata.category(c)).startswith(name) and category != "Cn"


def _simple_fold(c: str) -> str:
    return next(folded for folded in (c.casefold(), c.lower(), c) if len(folded) == 1)


@cache
def _by_fold() -> dict[str, str]:
    """For each folded character, the others that fold to it."""
    others = defaultdict[str, str](str)
    for c in map(chr, range(_END_OF_CASED_LETTERS)):
        if c.casefold() != c:
            others[_simple_fold(c)] += c
    return dict(others)


def cases_of(c: str) -> str:
    """The characters that differ from `c` at most in case."""
    folded = _simple_fold(c)
    return folded + _by_fold().get(folded, "")
