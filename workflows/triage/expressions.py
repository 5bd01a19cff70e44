"""Writing regular expressions for runtimes' messages, which match them again when their particulars change."""

import re
from collections.abc import Collection, Sequence
from itertools import takewhile

from opconform.common.regex import escaped, is_found
from opconform.reporting.messages import gist

_TYPE = re.compile(r"(b?float|u?int|complex|[fiu]|bf)\d\w*|float|double|bool|string", re.IGNORECASE)
_TOKEN = re.compile(r"/[\w.-]+/[\w./-]+|\w+|.", re.ASCII | re.DOTALL)
_VOLATILE = re.compile(r"/.+|0x\w+|\d{5,}")  # a path, an address or a process's number, which the next run may change
NAME = "<name>"  # among the pieces of an expression, the place of an operator or a type
_GAP = ".*"
_LONGEST = 240  # characters of a gist that an expression spells out
_FEWEST = 24  # characters that different messages must have in common to share an expression


def general_expression(text: str, ops: Collection[str]) -> str:
    """A regular expression for the text, with wildcards for its numbers, its types and the operators `ops`."""
    return "".join(r"\w+" if piece == NAME else piece for piece in pieces_and_names(text, ops)[0])


def pieces_and_names(text: str, ops: Collection[str]) -> tuple[list[str], list[str]]:
    """The pieces of an expression for the text with any numbers, and the types and `ops` that they have as NAME."""
    pieces, names = [], []
    for token in _TOKEN.findall(text):
        if token in ops or _TYPE.fullmatch(token):
            pieces.append(NAME)
            names.append(token)
        else:
            pieces.append(r"\d+" if token.isdecimal() else _piece(token))
    return pieces, names


def common_expression(messages: Sequence[str]) -> str:
    """An expression for what the gists of all these messages say. Empty if they have too little in common."""
    forms = list(dict.fromkeys(map(_pieces, dict.fromkeys(messages))))
    if len(set(map(len, forms))) == 1:
        columns = [set(column) for column in zip(*forms, strict=True)]
        words = [all(re.fullmatch(r"\w+", each, re.ASCII) for each in column) for column in columns]
        if all(len(column) == 1 or is_word for column, is_word in zip(columns, words, strict=True)):
            steady = sum(len(*column) for column in columns if len(column) == 1)
            if len(forms) == 1 or steady >= _FEWEST:
                return _checked([_either(column) for column in columns], messages)
    start = _common_start(forms)
    end = _common_start([form[len(start) :][::-1] for form in forms])[::-1]
    return _checked([*start, _GAP, *end], messages) if len("".join([*start, *end])) >= _FEWEST else ""


def _common_start(forms: Sequence[Sequence[str]]) -> list[str]:
    return [column[0] for column in takewhile(lambda column: len({*column}) == 1, zip(*forms, strict=False))]


def _either(words: set[str]) -> str:
    if len(words) == 1:
        return next(iter(words))
    return r"\d+" if all(map(str.isdecimal, words)) else r"\w+"


def _checked(pieces: Sequence[str], messages: Sequence[str]) -> str:
    text = re.sub(r"^(\.\*)+|(?<!\\)(\.\*)+$", "", "".join(pieces))
    text = text.removeprefix(" ") if len(text) > 1 else text
    for expression in (text, f"(?s){text}"):
        if text and all(is_found(expression, message) for message in messages):
            return expression
    return ""


def _pieces(message: str) -> tuple[str, ...]:
    """The gist of a message as the pieces of an expression, with a gap wherever it leaves something out."""
    pieces: list[str] = []
    run = ""  # of the latest words, which stand in the message just so
    for word in gist(message)[:_LONGEST].split():
        if run:
            is_unbroken = f"{run} {word}" in message
            pieces.append(" " if is_unbroken else _GAP)
            run = f"{run} " if is_unbroken else ""
        run += word
        pieces += map(_piece, _TOKEN.findall(word))
    return tuple(pieces)


def _piece(token: str) -> str:
    if _VOLATILE.fullmatch(token):
        return r"\S+" if token.startswith("/") else r"\w+"
    return escaped(token) if token.isprintable() else "."
