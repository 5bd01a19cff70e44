"""Whether a whole string matches a pattern in RE2's syntax (doc/syntax.txt of google/re2).

Python's `re` reads many of these patterns in another way. Here each part of a pattern is a step from the byte offsets
at which it may start to those at which it may end. No order of preference changes whether the whole string matches.
"""

import re
import sys
from collections.abc import Callable
from typing import NamedTuple

from opconform.references._formats import re2_classes
from opconform.references._formats.re2_classes import Test
from opconform.references.context import Invalid, require


class _Utf8(NamedTuple):
    """A string to match, as bytes and as characters."""

    encoded: bytes
    characters: dict[int, str]  # by the offset at which each starts


Step = Callable[[_Utf8, set[int]], set[int]]

_MOST_REPEATS = 1000  # of one count, and of the product of counts that are nested
_COUNT = r"0|[1-9][0-9]{0,8}"  # with a leading zero or ten digits, RE2 takes it for text
_CONTROLS = {"a": "\a", "f": "\f", "t": "\t", "n": "\n", "r": "\r", "v": "\v"}


def full_matcher(pattern: str) -> Callable[[str], bool]:
    """Returns a function that says whether a whole string matches. Raises Invalid for what is not RE2's syntax."""
    step = _Parser(pattern).whole()

    def matches(string: str) -> bool:
        characters, end = {}, 0
        for c in string:
            characters[end] = c
            end += len(c.encode())
        return end in step(_Utf8(string.encode(), characters), {0})

    return matches


def _character(test: Test) -> Step:
    return lambda text, starts: {i + len(c.encode()) for i in starts if (c := text.characters.get(i)) and test(c)}


def _any_byte(text: _Utf8, starts: set[int]) -> set[int]:
    return {i + 1 for i in starts if i < len(text.encoded)}


def _between(holds: Callable[[bytes, bytes], bool]) -> Step:
    """A step that matches no characters, wherever `holds` accepts the bytes on either side.

    Past an end there is none.
    """
    return lambda text, starts: {i for i in starts if holds(text.encoded[max(i - 1, 0) : i], text.encoded[i : i + 1])}


def _is_word(byte: bytes) -> bool:
    return byte.isalnum() or byte == b"_"


_PLACES: dict[str, Step] = {
    "A": _between(lambda before, _: not before),
    "z": _between(lambda _, after: not after),
    "b": _between(lambda before, after: _is_word(before) != _is_word(after)),
    "B": _between(lambda before, after: _is_word(before) == _is_word(after)),
    "^": _between(lambda before, _: before in (b"", b"\n")),  # these two under the flag m
    "$": _between(lambda _, after: after in (b"", b"\n")),
}


def _in_turn(steps: list[Step]) -> Step:
    def step(text: _Utf8, offsets: set[int]) -> set[int]:
        for each in steps:
            offsets = each(text, offsets)
        return offsets

    return step


def _any_of(choices: list[Step]) -> Step:
    return lambda text, starts: set[int]().union(*(choice(text, starts) for choice in choices))


def _repeated(once: Step, least: int, most: int | None) -> Step:
    def step(text: _Utf8, starts: set[int]) -> set[int]:
        new = _in_turn([once] * least)(text, starts)
        ends, count = set(new), least
        while new and count != most:
            new = once(text, new) - ends
            ends |= new
            count += 1
        return ends

    return step


class _Parser:
    """Reads a pattern from the front, and builds the step that matches it."""

    def __init__(self, pattern: str) -> None:
        self._rest = pattern
        self._flags = set[str]()
        self._repeats: dict[Step, int] = {}  # the largest product of the counts that are nested in a step

    def whole(self) -> Step:
        step = self._alternatives()
        require(not self._rest, "a pattern's parentheses are balanced")
        return step

    def _take(self, token: str) -> re.Match[str] | None:
        """Consumes a token, given as a regular expression, if the rest of the pattern starts with it."""
        if found := re.match(token, self._rest, re.DOTALL | re.ASCII):
            self._rest = self._rest[found.end() :]
        return found

    def _alternatives(self) -> Step:
        choices = [self._sequence()]
        while self._take(r"\|"):
            choices.append(self._sequence())
        return self._counted(_any_of(choices), choices)

    def _sequence(self) -> Step:
        steps: list[Step] = []
        while self._rest and self._rest[0] not in "|)":
            if counts := self._repetition():
                require(steps and not self._repetition(), "a repetition follows something that is not one")
                least, most = counts
                steps[-1] = self._counted(_repeated(steps[-1], least, most), steps[-1:], most or least or 1)
            elif quoted := self._take(r"\\Q(.*?)(?:\\E|\Z)"):
                steps += [_character(self._folded(c.__eq__)) for c in quoted[1]]
            elif flags := self._take(r"\(\?([imsU]*)(?:-([imsU]+))?\)"):
                self._set_flags(flags)
            else:
                steps.append(self._atom())
        return self._counted(_in_turn(steps), steps)

    def _counted(self, step: Step, parts: list[Step], times: int = 1) -> Step:
        """Returns a step that repeats its parts so many times, if that stays within RE2's limit."""
        self._repeats[step] = times * max((self._repeats.get(part, 1) for part in parts), default=1)
        require(self._repeats[step] <= _MOST_REPEATS, "a count, or the product of nested counts, is at most 1000")
        return step

    def _repetition(self) -> tuple[int, int | None] | None:
        """Reads the least and the greatest count, if any. Braces other than {n}, {n,} and {n,m} are text."""
        if sign := self._take(r"([*+?])\??"):
            return int(sign[1] == "+"), 1 if sign[1] == "?" else None
        if not (braces := self._take(rf"\{{({_COUNT})(,({_COUNT})?)?\}}\??")):
            return None
        least = int(braces[1])
        most = least if not braces[2] else int(braces[3]) if braces[3] else None
        require(most is None or least <= most, "the counts of a repetition rise")
        return least, most

    def _set_flags(self, flags: re.Match[str]) -> None:
        self._flags = (self._flags | set(flags[1] or "")) - set(flags[2] or "")

    def _atom(self) -> Step:
        if group := self._take(r"\((?:\?P?<(?u:\w)+>|\?([imsU]*)(?:-([imsU]+))?:|(?!\?))"):
            outer = self._flags
            self._set_flags(group)
            step = self._alternatives()
            require(self._take(r"\)"), "a pattern's parentheses are balanced")
            self._flags = outer
            return step
        require(not self._take(r"\("), "RE2 has no other kind of group")
        if place := self._take(r"\\([AzbB])"):
            return _PLACES[place[1]]
        if anchor := self._take(r"[$^]"):
            return _PLACES[anchor[0] if "m" in self._flags else "A" if anchor[0] == "^" else "z"]
        if self._take(r"\\C"):
            return _any_byte
        if self._take(r"\."):
            return _character(bool if "s" in self._flags else "\n".__ne__)
        if bracket := self._take(r"\[(\^?)"):
            return _character(self._class(negated=bool(bracket[1])))
        return _character(self._named_class() or self._folded(self._literal().__eq__))

    def _class(self, *, negated: bool) -> Test:
        members: list[Test] = []
        while not (members and self._take(r"\]")):  # a bracket that comes first is a member
            if posix := self._take(r"\[:(\^?)(.*?):\]"):
                members.append(self._folded(re2_classes.ascii_class(posix[2]), negated=bool(posix[1])))
            elif named := self._named_class():
                members.append(named)
            else:
                first = self._literal()
                last = self._literal() if self._take(r"-(?!\])") else first
                members.append(self._folded(re2_classes.span(first, last)))
        return lambda c: any(member(c) for member in members) != negated

    def _named_class(self) -> Test | None:
        if perl := self._take(r"\\([dswDSW])"):
            return self._folded(re2_classes.perl_class(perl[1].lower()), negated=perl[1].isupper())
        if named := self._take(r"\\([pP])(?:\{(\^?)(\w+)\}|(\w))"):
            negated = (named[1] == "P") != bool(named[2])
            return self._folded(re2_classes.unicode_class(named[3] or named[4]), negated=negated)
        return None

    def _literal(self) -> str:
        if code := self._take(r"\\x(?:\{([0-9A-Fa-f]+)\}|([0-9A-Fa-f]{2}))"):
            point = int(code[1] or code[2], 16)
            require(point <= sys.maxunicode, "a character's code is at most 10FFFF")
            return chr(point)
        if code := self._take(r"\\(0[0-7]{0,2}|[1-7][0-7]{1,2})"):  # one digit alone would be a backreference
            return chr(int(code[1], 8))
        if control := self._take(r"\\([aftnrv])"):
            return _CONTROLS[control[1]]
        if plain := self._take(r"\\([\0-/:-@\[-`{-\x7f])|([^\\])"):
            return plain[1] or plain[2]
        raise Invalid("a pattern has only RE2's escapes, and closes its classes")

    def _folded(self, test: Test, *, negated: bool = False) -> Test:
        """Applies the flag i and a negation to a class. It gains its members' other cases before it is negated."""
        if "i" in self._flags:
            return lambda c: any(map(test, re2_classes.cases_of(c))) != negated
        return lambda c: test(c) != negated
