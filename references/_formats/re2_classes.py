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
# Python has no table of scripts. These are Unicode's code points for the few that cases use.
_SCRIPTS = {
    "Cyrillic": ("400-484 487-52F 1C80-1C88 1D2B 1D78 2DE0-2DFF A640-A69F FE2E-FE2F 1E030-1E06D 1E08F"),
    "Greek": (
        "370-373 375-377 37A-37D 37F 384 386 388-38A 38C 38E-3A1 3A3-3E1 3F0-3FF 1D26-1D2A 1D5D-1D61 1D66-1D6A 1DBF "
        "1F00-1F15 1F18-1F1D 1F20-1F45 1F48-1F4D 1F50-1F57 1F59 1F5B 1F5D 1F5F-1F7D 1F80-1FB4 1FB6-1FC4 1FC6-1FD3 "
        "1FD6-1FDB 1FDD-1FEF 1FF2-1FF4 1FF6-1FFE 2126 AB65 10140-1018E 101A0 1D200-1D245"
    ),
    "Han": (
        "2E80-2E99 2E9B-2EF3 2F00-2FD5 3005 3007 3021-3029 3038-303B 3400-4DBF 4E00-9FFF F900-FA6D FA70-FAD9 "
        "16FE2-16FE3 16FF0-16FF1 20000-2A6DF 2A700-2B739 2B740-2B81D 2B820-2CEA1 2CEB0-2EBE0 2EBF0-2EE5D 2F800-2FA1D "
        "30000-3134A 31350-323AF"
    ),
    "Hiragana": ("3041-3096 309D-309F 1B001-1B11F 1B132 1B150-1B152 1F200"),
}
_CATEGORIES = {
    *("Cc", "Cf", "Co", "Cs", "Ll", "Lm", "Lo", "Lt", "Lu", "Mc", "Me", "Mn", "Nd", "Nl", "No"),
    *("Pc", "Pd", "Pe", "Pf", "Pi", "Po", "Ps", "Sc", "Sk", "Sm", "So", "Zl", "Zp", "Zs"),
}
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
    if name == "Any":
        return lambda _: True
    if name in _SCRIPTS:
        spans = [[int(end, 16) for end in each.split("-")] for each in _SCRIPTS[name].split()]
        return lambda c: any(ends[0] <= ord(c) <= ends[-1] for ends in spans)
    if len(name) > 2 or name == "Yi":
        raise OutOfReach(f"the reference does not know the script {name}")
    require(name in _CATEGORIES or name in {each[0] for each in _CATEGORIES}, f"RE2 has no category {name}")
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
