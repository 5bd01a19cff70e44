"""Growing an aim's graph, and making a case of it."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import onnx

from opconform.cases.declare import Shape
from opconform.cases.ids import PATTERN_PREFIX
from opconform.cases.inputs.dice import Dice
from opconform.cases.types import TensorType
from opconform.common.errors import UserError
from opconform.generator.random_graphs.aim import OP, Aim
from opconform.generator.random_graphs.draft import Draft
from opconform.generator.random_graphs.library import Library, Part
from opconform.generator.random_graphs.nodes import add_node, first_shape
from opconform.generator.random_graphs.pieces import PIECE_PREFIX, piece_template
from opconform.generator.random_graphs.surroundings import Surroundings
from opconform.generator.random_graphs.templates import TemplateCopy, pattern_template
from opconform.generator.random_graphs.values import sets_like
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.graphs.cases import solved_case
from opconform.oracle.graphs.solution import LOOSEST, GraphSolution
from opconform.oracle.reference_call import BadReference
from opconform.references.context import Invalid, require

_TRIES_OF_A_GRAPH, _TRIES_OF_A_PART = 3, 5
_SYMBOLIC = {"": 17, "batch": 2, "all": 1}


class Sketch(NamedTuple):
    """A random graph that can be run, but whose bounds have not been carried through it. That takes most of the time.

    An answer that passes `rough` passes the case too, so a search solves only the few graphs that do not pass at once.
    """

    rough: ConcreteCase
    is_solved: bool = False  # as a lone node is at once

    def solved(self) -> ConcreteCase | None:
        """The case with its true bounds. None if rounding leaves some of its answer open."""
        case = self.rough
        assert isinstance(case.solution, GraphSolution)
        try:
            if not self.is_solved:
                case = as_search_case(replace(case, solution=case.solution.graph.solve(case.solution.inputs)))
        except (Invalid, BadReference):
            return None
        return None if case.solution.answer.unspecified else case


def sketch_of(aim: Aim, library: Library) -> Sketch | None:
    """The aim's graph, which passes onnx.checker. None if none was found."""
    dice = Dice(aim._replace(variation=0).id, aim.variation)
    for attempt in range(_TRIES_OF_A_GRAPH):
        with (
            suppress(Invalid, BadReference, onnx.checker.ValidationError, onnx.shape_inference.InferenceError),
            np.errstate(all="ignore"),
        ):
            return _Grower(aim, library, dice.part(attempt)).sketch()
    return None


def case_of(aim: Aim, library: Library) -> ConcreteCase | None:
    """The aim's case. None unless it has a graph whose whole answer ONNX decides."""
    return sketch.solved() if (sketch := sketch_of(aim, library)) else None


def case_with_id(text: str, library: Library) -> ConcreteCase:
    """Raises UserError unless the text is the id of a random graph."""
    if (case := case_of(Aim.of(text), library)) is None:
        raise UserError(f"no graph has the id {text:.200}: it may be of another version of the specs")
    return case


def as_search_case(case: ConcreteCase) -> ConcreteCase:
    """The case with the facts of a random graph, even for a lone node, which an optimiser may fold or replace.

    Raises Invalid if an inner value is hardly known, as after normalising equal numbers: no bound can be trusted then.
    """
    require(case.solution.answer.looseness < LOOSEST, "inner values have small errors")
    dtypes = {f"T{at}": dtype for at, dtype in enumerate(dict.fromkeys(case.facts.dtypes))}
    facts = replace(case.facts, op=OP, version=case.facts.opset, own_use=None, types=dtypes, family="search")
    return replace(case, facts=facts)


class _Grower:
    """One attempt at an aim's graph. Its parts are added in order, each reading the result of the one before."""

    def __init__(self, aim: Aim, library: Library, dice: Dice) -> None:
        self._aim, self._library, self._dice = aim, library, dice
        self._draft = Draft(library.table, aim.opset)
        self._around = Surroundings(self._draft, dice.part("style"), aim.style)

    def sketch(self) -> Sketch:
        draft, dice, source = self._draft, self._dice, None
        for position, name in enumerate(self._aim.parts):
            if position > 1 and not draft.has_room:
                break
            own = dice.part(position)
            self._add(own, name, source)
            node = draft.nodes[-1]
            result = own.pick([each for each in (node.output[0], own.pick(node.output)) if each] or draft.made()[-1:])
            is_last = position == len(self._aim.parts) - 1
            source = self._around.passed_on(own, result, node.input[0] if node.input else "", is_last=is_last)
        outputs = self._around.further_readers(dice.part("readers"))
        model, feeds = draft.model(outputs, dice.weighted(_SYMBOLIC))
        onnx.checker.check_model(model, full_check=True)
        solution = draft.rough_solution(feeds, outputs)
        if is_lone := solution.graph.lone_node is not None:
            solution = solution.graph.solve(solution.inputs)
        case = as_search_case(solved_case(model, solution, self._aim.id))
        scenario = draft.scenario if len(draft.nodes) == 1 else ""
        facts = replace(case.facts, scenario=scenario, value_sets=sets_like(self._around.value_set))
        return Sketch(replace(case, facts=facts), is_solved=is_lone)

    def _part(self, name: str) -> Part:
        if (part := self._library.part(name, self._aim.opset)) is None:
            raise Invalid(f"{name} exists at this opset")
        return part

    def _add(self, dice: Dice, name: str, source: str | None) -> None:
        """Adds a part that reads `source`, cast or reshaped if need be. Failing that, the part starts a new branch."""
        for attempt in range(_TRIES_OF_A_PART):
            with self._draft.attempt():
                own = dice.part(attempt)
                if source is not None and not name.startswith(PIECE_PREFIX):
                    if self._part(name).first_input is None:
                        source = None
                    elif attempt >= 2 and not self._around.is_plain:
                        self._add_once(own, name, self._adapted(own, source, self._part(name)))
                        return
                self._add_once(own, name, source)
                return
        require(source is not None and len(self._aim.parts) > 2, f"{name} takes the value")
        self._add_once(dice.part("apart"), name, None)

    def _add_once(self, dice: Dice, name: str, source: str | None) -> None:
        dtype = self._aim.dtype if source is None else self._draft.types[source].tensor.dtype
        if name.startswith(PIECE_PREFIX):
            TemplateCopy(self._around, self._library, piece_template(self._around, name)).add(dice, source)
        elif PATTERN_PREFIX in name:
            template = pattern_template(self._around, dice, self._part(name), dtype)
            TemplateCopy(self._around, self._library, template).add(dice, source)
        else:
            shape = self._shape_for_later_parts(dice) if source is None and not self._draft.nodes else None
            add_node(self._around, dice, self._part(name), source, (dtype, shape))

    def _shape_for_later_parts(self, dice: Dice) -> Shape | None:
        """A first input's shape that suits the most demanding later part, since most operators keep shape or rank."""
        parts = [self._part(name) for name in self._aim.parts if not name.startswith(PIECE_PREFIX)]
        first = parts[0]
        demanding = [part for part in parts[1:] if part.shapes and not part.takes_any_shape]
        if demanding and (first.takes_any_shape or (first.entry.spec.free and dice.chance(0.5))):
            return first_shape(dice, min(demanding, key=lambda part: bool(part.entry.spec.free)))
        return None

    def _adapted(self, dice: Dice, name: str, part: Part) -> str:
        """The value with a type that the part takes, and with the rank that it usually has."""
        draft, plan = self._draft, part.plans[0]
        x, declared = draft.array(name), plan.scenario.operator.inputs[part.first_input or ""]
        taken = plan.dtypes.get(declared, (declared,))
        if str(draft.types[name]) not in taken:
            if f"seq({draft.types[name]})" in taken:
                return draft.op("SequenceConstruct", *[name] * dice.between(1, 2))
            require("(" not in taken[0], "it takes a tensor")
            name = self._around.cast(name, str(TensorType(taken[0])))
        if part.shapes and not part.takes_any_shape and x.size and x.ndim != (rank := len(part.shapes[0])) and rank:
            shape = (*x.shape[: rank - 1], -1) if x.ndim > rank else (*[1] * (rank - x.ndim), *x.shape)
            name = draft.op("Reshape", name, draft.constant(shape))
        return name
