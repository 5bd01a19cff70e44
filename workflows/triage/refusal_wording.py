"""Finding the words with which a runtime declines a model, and writing expressions that match little else."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from opconform.common.regex import LONGEST, escaped
from opconform.harness.verdicts.refusals import why_too_broad
from opconform.workflows.triage.expressions import NAME, pieces_and_names

_DECLINES = re.compile(
    r"""un-?supported | unimplemented | not[ _](yet\ |currently\ )?(supported|implemented) | NotImplemented
    | (not|n't)\ (yet\ |currently\ )?support | only\ (\w+\ )?supports? | supports?\ only
    | only\ [^.\n]{1,60}\ supported | not\ currently\ registered
    | no\ (\w+\ )?(kernel|implementation|support|conversion\ rule)s?\ (for|found|registered)
    | (unknown|unregistered)\ ([\w.]+\ )?[\w.]*(type|op|operator|operation|layer)\b
    | must\ be\ (a\ )?const | (is|are)\ not\ (a\ )?const""",
    re.VERBOSE | re.IGNORECASE,
)
# A runtime that says one of these has met a mistake of its own, whatever else it says. All but three are Python's.
_SLIPS = re.compile(
    r"""panic | internal\ ?error | this\ is\ a\ bug
    | unsupported\ (operand\ type|format\ (string|character)) | between\ instances\ of
    | '\ object\ does(n't|\ not)\ support""",
    re.VERBOSE | re.IGNORECASE,
)
_EXCEPTION = re.compile(r"[A-Za-z_][\w.]*: ", re.ASCII)  # the class with which a message starts
_CLAUSE_END = re.compile(r"\n|(?<=[.;!]) |(?<=\w): | in function ")
_WORD_EDGE = re.compile(r"\b")
_WORDS_AROUND = 5  # kept on each side of those that decline
_ANYTHING = "(?s:.*)"
_CONTEXT = "<context>"  # a place in a form for what a message says between its exception's class and its refusal

Form = tuple[str, ...]


class Wording(NamedTuple):
    """How one message declines. Messages of one form can share an expression."""

    form: Form  # the pieces of an expression, among which are places to fill
    names: tuple[str, ...]  # the operators and types, one for each place of a name
    has_context: bool


@lru_cache(maxsize=4096)
def wording_of(message: str, ops: Collection[str]) -> Wording | None:
    """The exception's class and the clause that declines. None if there is none, or if it says too little."""
    if _SLIPS.search(message) or not (words := _declining_words(message)):
        return None
    start = message.rindex(words)
    end, exception = start + len(words), _EXCEPTION.match(message)
    has_context = exception is not None and start > exception.end()
    if exception and start >= exception.end():
        pieces, names = pieces_and_names(words, ops)
        head, its_names = pieces_and_names(exception[0], ops)
        form, names = ["^", *head, _CONTEXT, *_edge(message, start, pieces[0]), *pieces], its_names + names
    elif exception:  # the class itself declines
        pieces, names = pieces_and_names(message[:end], ops)
        form = ["^", *pieces]
    else:
        pieces, names = pieces_and_names(words, ops)
        form = [*_edge(message, start, pieces[0]), *pieces]
    wording = Wording((*form, *_edge(message, end, pieces[-1])), tuple(names), has_context)
    widest = _expression([wording._replace(has_context=True)])
    return None if len(widest) > LONGEST or why_too_broad(widest) else wording


def expressions_for(wordings: Sequence[Wording]) -> Iterator[str]:
    """An expression for these wordings of one form, with just the names that they hold. Several, if one is too long."""
    if len(expression := _expression(wordings)) <= LONGEST:
        yield expression
        return
    yield from expressions_for(wordings[: len(wordings) // 2])
    yield from expressions_for(wordings[len(wordings) // 2 :])


def _declining_words(message: str) -> str:
    """The last words of a message that decline, with a few of their clause on each side. Empty if there are none."""
    clauses = [each for each in _CLAUSE_END.split(message) if _DECLINES.search(each)]
    if not clauses:
        return ""
    *_, found = _DECLINES.finditer(clause := clauses[-1])
    lead = "" if found[0].lower().startswith("un") else clause[: found.start()][-200:]  # its subject follows
    before = re.search(rf"(?:[^\s\"#]+ ){{0,{_WORDS_AROUND}}}[^\s\"#]*$", lead)
    after = re.match(rf"\w*(?:\(\w+\)|(?: [^\s\"#]+){{0,{_WORDS_AROUND}}})", clause[found.end() :])
    assert before is not None
    assert after is not None
    return (before[0] + found[0] + after[0]).strip(" >.:;")


def _edge(message: str, position: int, piece: str) -> list[str]:
    """What keeps a name at either end of an expression from matching part of another, as `int8` would in `uint8`."""
    return [r"\b"] if piece == NAME and _WORD_EDGE.match(message, position) else []


def _expression(wordings: Sequence[Wording]) -> str:
    seen = (sorted(set(column)) for column in zip(*(each.names for each in wordings), strict=True))
    text = ""
    for piece in wordings[0].form:
        if piece == _CONTEXT:
            text += _ANYTHING if any(each.has_context for each in wordings) else ""
        elif piece == NAME:
            names = [*map(escaped, next(seen))]
            text += names[0] if len(names) == 1 else f"({'|'.join(names)})"
        else:
            text += piece
    return text
