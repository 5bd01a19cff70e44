"""Choosing a size for each dimension of a model's inputs that the model leaves open."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

import onnx

from opconform.cases.graphs import bodies_of
from opconform.common.errors import UserError, unknown
from opconform.workflows.check.intake.limits import MOST_MADE_ELEMENTS, check_size
from opconform.workflows.check.intake.model import UserModel
from opconform.workflows.check.intake.skeleton import (
    INFERENCE_ERRORS,
    declarations_of,
    inference_objection,
    known_shape,
    with_shapes,
)

Shapes: TypeAlias = dict[str, tuple[int, ...]]  # by input. For a sequence or an optional, that of its tensors

_USUAL_SIZE = 16
_IMAGE_SIDE = 64  # a network may halve it five times
_SIZE_BY_WORD = {"channel": 3, "height": 224, "width": 224}
_SIZES_TO_TRY = (1, 2, 3, 4, 8, 32, 64, 80, 128, 224, 256, 384, 512, 768, 1024, 4096, 16000)
_MOST_INFERRED_NODES = 1_000_000  # over all the tries of one search, which then takes seconds
_DIM = re.compile(r"(.+)=\s*([0-9]{1,18})\s*", re.DOTALL)


def parse_dims(given: Sequence[str]) -> dict[str, int]:
    """The sizes that each `--dim NAME=SIZE` gives."""
    sizes: dict[str, int] = {}
    for text in given:
        if not (found := _DIM.fullmatch(text)):
            raise UserError(f"--dim {text!r:.80}: write NAME=SIZE, with a whole number that is not negative")
        name, size = found[1].strip(), int(found[2])
        if sizes.setdefault(name, size) != size:
            raise UserError(f"--dim gives {name!r:.80} two sizes: {sizes[name]} and {size}")
    return sizes


def check_dim_names(dims: Mapping[str, int], known: Sequence[str]) -> None:
    for name in dims:
        if name not in known:
            raise UserError(f"--dim: {unknown('dimension', name, known)}")


def declared_axes(declared: onnx.ValueInfoProto) -> list[int | str]:
    """Each size of an input, or else the name by which `--dim` sets it. An unnamed one goes by `INPUT:AXIS`."""
    proto = declared.type
    while (field := proto.WhichOneof("value")) in ("sequence_type", "optional_type"):
        proto = getattr(proto, field).elem_type
    if not proto.tensor_type.HasField("shape"):  # only the tensors of a sequence or an optional may lack one
        return [f"{declared.name}:0"]
    return [
        each.dim_value if each.HasField("dim_value") else each.dim_param.strip(" ?") or f"{declared.name}:{axis}"
        for axis, each in enumerate(proto.tensor_type.shape.dim)
    ]


def open_dimensions(model: UserModel) -> list[str]:
    return list(dict.fromkeys(axis for each in model.inputs for axis in declared_axes(each) if isinstance(axis, str)))


def chosen_sizes(model: UserModel, dims: Mapping[str, int]) -> dict[str, int]:
    """The sizes that `dims` gives, and for the other open dimensions small ones that suit the model.

    The first guess goes by a dimension's name and place. If ONNX's inference finds fault with it, others are tried.
    """
    guessed = _guesses(model)
    free = [name for name in guessed if name not in dims and not _terms(name, guessed)]

    def completed(sizes: Mapping[str, int]) -> dict[str, int]:
        given = {name: dims.get(name, size) for name, size in sizes.items()}
        sums = {name: terms for name in given if name not in dims and (terms := _terms(name, given))}
        return given | {name: sum(terms) for name, terms in sums.items()}

    best = completed(guessed)
    shapes_at(model, best)  # refuses sizes past the limit before any work is done at them
    if not free or (score := _fit(model, best))[0]:
        return best
    tries = _MOST_INFERRED_NODES // max(len(model.nodes), 100)
    while tries > 0:
        before = score
        for other in map(completed, _neighbours(best, free)):
            tries -= 1
            if tries >= 0 and (its := _fit(model, other)) > score:
                best, score = other, its
            if score[0]:
                return best
        if score == before:
            break
    return completed(guessed)


def shapes_at(model: UserModel, sizes: Mapping[str, int]) -> Shapes:
    shapes = {}
    for each in model.inputs:
        shapes[each.name] = tuple(sizes[axis] if isinstance(axis, str) else axis for axis in declared_axes(each))
        check_size(f"the input '{each.name}' to be drawn", shapes[each.name], MOST_MADE_ELEMENTS)
    return shapes


def misfit_of(model: UserModel, shapes: Mapping[str, tuple[int, ...]]) -> str:
    """What ONNX's inference says against inputs of these shapes. With bodies nothing, as a branch need not run."""
    return "" if any(map(bodies_of, model.nodes)) else inference_objection(with_shapes(model.skeleton, shapes))


def _guesses(model: UserModel) -> dict[str, int]:
    """The first axis is taken for the batch, unless a name says that another is. A vector has no batch."""
    guessed: dict[str, int] = {}
    for axes in sorted(map(declared_axes, model.inputs), key=len, reverse=True):
        has_batch = len(axes) < 2 or any(_is_batch(str(axis)) for axis in axes)
        for position, name in enumerate(axes):
            if isinstance(name, str):
                is_side = len(axes) == 4 and position > 0 and (axes[1] in (1, 3) or axes[3] in (1, 3))
                by_place = 1 if position == 0 and not has_batch else _IMAGE_SIDE if is_side else _USUAL_SIZE
                by_name = (size for word, size in _SIZE_BY_WORD.items() if word in name.lower())
                guessed.setdefault(name, 1 if _is_batch(name) else next(by_name, by_place))
    return {name: guessed[name] for name in open_dimensions(model)}


def _is_batch(name: str) -> bool:
    return "batch" in name.lower() or name.lower() in ("b", "bs")


def _terms(name: str, sizes: Mapping[str, int]) -> list[int]:
    """The sizes that add up to a dimension whose name is a sum, such as `past + new`. None for any other name.

    Exporters of language models call the mask's length `past_sequence_length + 1` or `total_sequence_length`, and
    either is the past's length and the new tokens' together.
    """
    if name in ("past_sequence_length + 1", "total_sequence_length") and "sequence_length" in sizes:
        return [sizes["sequence_length"], sizes.get("past_sequence_length", 0)]
    words = [word.strip() for word in name.split("+")]
    if len(words) > 1 and all(word in sizes or re.fullmatch("[0-9]{1,9}", word) for word in words):
        return [sizes[word] if word in sizes else int(word) for word in words]
    return []


def _neighbours(sizes: Mapping[str, int], free: Sequence[str]) -> Iterator[dict[str, int]]:
    """The sizes with one dimension changed, or all that are now equal, as an image's two sides are."""
    alike = {tuple(other for other in free if sizes[other] == sizes[name]): None for name in free}
    for names in alike | {(name,): None for name in free}:
        yield from ({**sizes, **dict.fromkeys(names, size)} for size in _SIZES_TO_TRY)


def _fit(model: UserModel, sizes: Mapping[str, int]) -> tuple[bool, int]:
    """Whether the model takes these sizes, and how many of its values then have a shape that is known and not empty."""
    try:
        shapes = shapes_at(model, sizes)
        graph = onnx.shape_inference.infer_shapes(with_shapes(model.skeleton, shapes), data_prop=True).graph
    except (UserError, *INFERENCE_ERRORS):
        return False, -1
    declared = declarations_of(graph)
    made = [known_shape(declared[name]) for node in graph.node for name in node.output if name in declared]
    least = [min(shape, default=1) for shape in made if shape is not None]
    # A window that is wider than its input leaves no element. An empty vector may well be a list of axes.
    has_run_out = any(min(shape) < (len(shape) > 1) for shape in made if shape)
    return not has_run_out and not misfit_of(model, shapes), sum(size > 0 for size in least)
