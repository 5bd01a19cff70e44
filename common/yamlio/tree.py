"""A YAML file as a tree that keeps each value's line and spelling. libyaml parses it, and the limits apply here."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import yaml

from opconform.common.yamlio.scalars import resolve

MOST_BYTES = 4 * 2**20  # of a file, and the characters of its values with every alias written out
MOST_VALUES = 250_000  # with every alias written out
MOST_LEVELS = 64

_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # PyYAML can be built without libyaml
_STANDARD = "tag:yaml.org,2002:"
_TAGS = {"str": str, "int": int, "float": int | float, "bool": bool, "null": type(None)}
_QUOTE_IT = "if it is text, put it in quotes"
_TOO_DEEP = f"lists and mappings are nested past the limit of {MOST_LEVELS} levels"
# What YAML forbids, and the three that libyaml would take for the end of a line.
_UNPRINTABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


class BadYaml(Exception):
    """The bytes are not YAML that we accept. The message starts with the line."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(f"{line}: {message}")


@dataclass(slots=True)
class Node:
    """A scalar, a list or a mapping, as it is written in the file."""

    line: int
    held: "str | list[Node] | dict[str, tuple[int, Node]]"  # a key is always text, and has a line of its own
    bare: bool = False  # a scalar without quotes

    def data(self, *, as_text: bool = False) -> Any:
        """The value as plain Python data. With `as_text`, every scalar is a string."""
        if isinstance(self.held, str):
            return resolve(self.held) if self.bare and not as_text else self.held
        if isinstance(self.held, list):
            return [item.data(as_text=as_text) for item in self.held]
        return {key: item.data(as_text=as_text) for key, (_, item) in self.held.items()}


def parse(content: bytes) -> Node:
    """Parses a whole file. Raises BadYaml."""
    if len(content) > MOST_BYTES:
        raise BadYaml(1, f"this file is over the limit of {MOST_BYTES // 2**20} MiB")
    text = _decoded(content)
    try:
        return _Builder(yaml.parse(text, _PARSER)).document()
    except yaml.MarkedYAMLError as error:
        raise _explained(error, text) from None


def _decoded(content: bytes) -> str:
    encoding = json.detect_encoding(content)  # YAML's rule is JSON's: by the BOM, or by where the zero bytes lie
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding, "replace").count("\n") + 1
        raise BadYaml(line, f"this is not {error.encoding.upper()} text; save the file as UTF-8") from None
    if found := _UNPRINTABLE.search(text):
        message = f'remove the unprintable character U+{ord(found[0]):04X}, or write it as "\\u{ord(found[0]):04x}"'
        raise BadYaml(text.count("\n", 0, found.start()) + 1, message)
    return text


def _explained(error: yaml.MarkedYAMLError, text: str) -> BadYaml:
    """Adds to libyaml's message a hint at the slip that usually causes it."""
    line, lines = error.problem_mark.line if error.problem_mark else 0, text.splitlines()
    message, written = str(error.problem).removeprefix("did not find "), "".join(lines[line : line + 1])
    if error.context_mark and error.context_mark.line != line:
        message += f", {error.context} that starts on line {error.context_mark.line + 1}"
    if re.match(r"[ -]*\t", written):
        message = "YAML is indented with spaces, and this line has a tab"
    elif "nesting depth" in message:  # libyaml reads ahead, and has a limit of its own
        message = _TOO_DEEP
    elif written.startswith("```"):
        message = "this is a code fence of Markdown; remove the line"
    elif re.search(r"(?m)^(?: *|[^#\n]*[:-])\xa0", "\n".join(lines[max(line - 1, 0) : line + 1])):
        message += "; on this line or the one before, a no-break space stands where YAML needs a plain one"
    elif "escape" in message or "hexdecimal" in message:
        message += "; put text that has a backslash in single quotes"
    elif isinstance(error, yaml.scanner.ScannerError) and "mapping values" in message:
        message += "; check the indentation, and put text that has `: ` in quotes"
    elif re.search(r"[:,[{-] *[>|*&!%@`?:]", written):
        message += "; put text that starts with one of > | * & ! % @ ` ? : in quotes"
    return BadYaml(line + 1, message)


class _Anchored(NamedTuple):
    """A value that aliases may repeat, with what each of them adds towards the limits."""

    node: Node
    values: int
    characters: int
    levels: int


class _Builder:
    """Builds the tree from the parser's events, and stops at the first that takes it over a limit."""

    def __init__(self, events: Iterator[Any]) -> None:
        self._events = events
        self._anchors: dict[str, _Anchored] = {}
        self._values = self._characters = self._deepest = 0

    def document(self) -> Node:
        """The file's one document. An empty one, such as a last line of `---` makes, does not count."""
        found = None
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self._node(next(self._events), 0)
                if node.held == "" and node.bare:
                    continue
                if found is not None:
                    raise BadYaml(_line(event), "a second document starts here; give each its own file")
                found = node
        return found or Node(1, "", bare=True)

    def _node(self, event: Any, level: int) -> Node:
        line = _line(event)
        if type(event) is yaml.AliasEvent:
            if event.anchor not in self._anchors:
                raise BadYaml(
                    line, f"*{event.anchor} is an alias, and no whole value above has that anchor; {_QUOTE_IT}"
                )
            node, values, characters, levels = self._anchors[str(event.anchor)]
            self._count(line, values, characters, level + levels)
            return node
        values, characters, deepest, self._deepest = self._values, self._characters, self._deepest, level
        if type(event) is yaml.ScalarEvent:
            self._count(line, 1, len(event.value), level)
            node = Node(line, event.value, not event.style)
        else:
            self._count(line, 1, 0, level + 1)
            items = self._items(level + 1)
            node = Node(line, list(items) if type(event) is yaml.SequenceStartEvent else _mapping(items))
        if event.tag:
            _apply_tag(node, event.tag)
        if event.anchor:
            size = self._values - values, self._characters - characters, self._deepest - level
            self._anchors[event.anchor] = _Anchored(node, *size)
        self._deepest = max(deepest, self._deepest)
        return node

    def _items(self, level: int) -> Iterator[Node]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield self._node(event, level)

    def _count(self, line: int, values: int, characters: int, levels: int) -> None:
        self._values += values
        self._characters += characters
        if levels > self._deepest:
            self._deepest = levels
            if levels > MOST_LEVELS:
                raise BadYaml(line, _TOO_DEEP)
        if self._values > MOST_VALUES or self._characters > MOST_BYTES:
            limit = f"{MOST_VALUES:,} values" if self._values > MOST_VALUES else f"{MOST_BYTES // 2**20} MiB"
            raise BadYaml(line, f"with its aliases written out, this file is over the limit of {limit}")


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _mapping(items: Iterator[Node]) -> dict[str, tuple[int, Node]]:
    """A mapping's own keys win over those that `<<` merges in, and an earlier merged one over a later."""
    own: dict[str, tuple[int, Node]] = {}
    merged: dict[str, tuple[int, Node]] = {}
    for key in items:
        if not isinstance(key.held, str):
            raise BadYaml(key.line, f"a key cannot be a list or a mapping; {_QUOTE_IT}")
        if key.held in own:
            raise BadYaml(key.line, f'found duplicate key "{key.held:.60}", first on line {own[key.held][0]}')
        own[key.held] = key.line, next(items)
    if "<<" in own:
        line, given = own.pop("<<")
        for source in given.held if isinstance(given.held, list) else [given]:
            if not isinstance(source.held, dict):
                raise BadYaml(line, "`<<` merges a mapping, or a list of mappings")
            merged |= {key: entry for key, entry in source.held.items() if key not in merged}
    return merged | own if merged else own


def _apply_tag(node: Node, tag: str) -> None:
    kind = "str" if tag == "!" and isinstance(node.held, str) else tag.removeprefix(_STANDARD)
    if kind == {list: "seq", dict: "map"}.get(type(node.held)):
        return
    if kind not in _TAGS:
        shown = tag.replace(_STANDARD, "!!")
        raise BadYaml(node.line, f"could not determine a constructor for the tag {shown:.60}; {_QUOTE_IT}")
    node.bare = kind != "str"
    if not isinstance(node.data(), _TAGS[kind]):
        raise BadYaml(node.line, f"this value is no !!{kind}")
