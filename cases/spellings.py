"""The ways in which one model can be written without changing what it computes. docs/cases.md describes each."""

from typing import Literal, get_args

from opconform.cases.declare import Tensor

# A claim includes these unless it leaves them out. They differ only in names and storage, or need a claimed operator.
UsualSpelling = Literal["constant_nodes", "typed_fields", "exporter_names", "colliding_names", "annotated", "subgraph"]
# These need more of a runtime than its operators, so a claim includes them only if it says so.
ExtraSpelling = Literal[
    "listed",
    "same_input",
    "same_initializer",
    "unused_input",
    "input_as_output",
    "external_data",
    "overridden",
    "function",
    "nested_functions",
]
Spelling = UsualSpelling | ExtraSpelling

USUAL: tuple[str, ...] = get_args(UsualSpelling)
EXTRA: tuple[str, ...] = get_args(ExtraSpelling)
SPELLINGS = (*USUAL, *EXTRA)

OF_INITIALIZERS = ("constant_nodes", "typed_fields", "listed", "external_data")  # they change only how those are stored
SHARING = ("same_input", "same_initializer")  # one tensor is two operands
ADDED_OPS = {"constant_nodes": "Constant", "subgraph": "If", "nested_functions": "If"}


def may_share(first: Tensor, second: Tensor) -> bool:
    """Whether the values that are drawn for one input suit another too."""
    is_plain = all(each.sequence is None and not (each.made_by or each.empty or each.built) for each in (first, second))
    has_its_limits = (second.range, second.multiple_of) in ((None, 0), (first.range, first.multiple_of))
    return is_plain and has_its_limits and first.shape == second.shape
