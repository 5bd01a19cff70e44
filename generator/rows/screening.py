"""Running the reference on a row, to learn which cases it has, which are required, and that its model is valid."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np
import onnx

from opconform.cases.declare import Row
from opconform.cases.dtypes import NARROW
from opconform.cases.ids import DEFINED
from opconform.cases.inputs.draw import applies
from opconform.cases.rows import ModelDef
from opconform.cases.values import widened
from opconform.common.yamlio import Place
from opconform.generator.rows.axes import normalised
from opconform.generator.rows.operand_changes import catches_a_kept_operand, twins
from opconform.generator.rows.tiers import Depth, RowRequest
from opconform.generator.spec.plan import ScenarioPlan
from opconform.oracle.compare import compare, stands_clear_of_zero
from opconform.oracle.model import build_model, model_key
from opconform.oracle.profiles import load_profile
from opconform.oracle.reference_call import BadReference
from opconform.oracle.rows import RowSolution, RowSolver
from opconform.references.context import Invalid
from opconform.references.numbers import Array, is_float

_BRIEF = ("ordinary", "specials", "exact_sums")
_BATCH = 32  # rows that go through each step together, while its code is in the processor's caches


def _is_telling(x: Array) -> bool:
    return (is_float(x.dtype) or x.dtype.kind == "c") and bool(np.any(np.abs(widened(x)) > 0))


def _one_for_each_model(trials: Iterable[RowSolution]) -> Iterable[RowSolution]:
    found: dict[object, RowSolution] = {}
    for trial in trials:
        found.setdefault(model_key(trial), trial)
    return found.values()


class Screen:
    def __init__(
        self,
        plan: ScenarioPlan,
        reference_place: Place,
        trials: RowSolver,
        admits: Callable[[RowSolution], bool] | None = None,
    ) -> None:
        """`admits` is a claim's. Its rows are only tries, so one that cannot be built is no mistake of the spec's."""
        self._plan, self._reference_place, self._trials, self._admits = plan, reference_place, trials, admits
        self._accuracy = load_profile("default").classes[ModelDef(plan.scenario, Row()).accuracy]
        self._validity: dict[str, bool] = {}
        self.last_rule = ""  # the latest reason why a row had no case

    def _trial(self, node: ModelDef, values: str) -> RowSolution | None:
        try:
            trial = self._trials.get(node, values)
        except Invalid as rule:
            self.last_rule = f"it breaks the rule that {rule}"
            return None
        except BadReference as error:
            if self._admits:
                return None
            raise self._reference_place.error(str(error)) from None
        return trial if self._admits is None or self._admits(trial) else None

    def is_valid(self, row: Row) -> bool:
        if (clean := normalised(self._plan, row)) is None:
            return False
        node = ModelDef(self._plan.scenario, clean)
        if node.label not in self._validity:
            self._validity[node.label] = self._trial(node, "ordinary") is not None
        return self._validity[node.label]

    def with_cases(self, requests: Sequence[RowRequest]) -> Iterator[Row]:
        """The rows that have cases, with their value sets. Twins that change an operand follow some."""
        taken = {ModelDef(self._plan.scenario, row).id for row, _ in requests}
        changed: set[tuple[str, tuple[str, ...]]] = set()  # each operand, with the inputs that were fed beside it
        for row in self._screened(requests):
            yield row
            for operand in row.runtime if row.values else ():
                is_due = operand in self._plan.new_operands and (operand, row.runtime) not in changed
                if is_due and (twin := self._twin(ModelDef(self._plan.scenario, row), operand, taken)):
                    changed.add((operand, row.runtime))
                    yield twin

    def _twin(self, node: ModelDef, operand: str, taken: set[str]) -> Row | None:
        """The first that is valid and required. Adds its id to `taken`."""
        values = node.row.values[0]
        first = self._trials.get(node, values)
        for tried in twins(node, operand):
            if (row := normalised(self._plan, tried.row)) is None or (twin := ModelDef(node.scenario, row)).id in taken:
                continue
            with suppress(Invalid, BadReference, onnx.shape_inference.InferenceError):
                second = self._trials.get(twin, values)
                is_admitted = self._admits is None or self._admits(second)
                if is_admitted and catches_a_kept_operand(first, second, operand, self._accuracy):
                    # ONNX's inference checks an operand only where it can see the value.
                    held = ModelDef(node.scenario, replace(row, runtime=()))
                    onnx.checker.check_model(build_model(replace(second, model_def=held)), full_check=True)
                    taken.add(twin.id)
                    return replace(row, values=(values,), advisory=())
        return None

    def _screened(self, requests: Sequence[RowRequest]) -> Iterator[Row]:
        for start in range(0, len(requests), _BATCH):
            batch = [(ModelDef(self._plan.scenario, row), depth) for row, depth in requests[start : start + _BATCH]]
            batch = [(node, depth) for node, depth in batch if not node.operator.graph or self.is_valid(node.row)]
            sets = {node: self._value_sets(node, depth) for node, depth in batch}
            self._trials.prepare([(node, name) for node in sets for name in sets[node]])
            found = [
                (node.row, dict(case for name in sets[node] for case in self._cases(node, name, depth)))
                for node, depth in batch
            ]
            for row, cases in found:
                if cases and all(map(self._has_valid_model, _one_for_each_model(cases.values()))):
                    required = tuple(values for values, trial in cases.items() if not trial.answer.gaps)
                    yield replace(row, values=required, advisory=tuple(v for v in cases if v not in required))

    def _value_sets(self, node: ModelDef, depth: Depth) -> list[str]:
        if depth == "every_value":
            return [depth] * applies(node, depth)
        if depth != "all" and (brief := [n for n in self._plan.values if n in _BRIEF and applies(node, n)]):
            return brief[: 1 if depth == "one" else None]
        sets = [name for name in self._plan.values if applies(node, name)] or ["ordinary"]
        if depth != "all":
            return sets[:1]
        is_narrow = any(node.dtype(name) in NARROW for name in node.drawn)
        return sets + ["every_value"] * (is_narrow and "every_value" not in sets and applies(node, "every_value"))

    def _cases(self, node: ModelDef, name: str, depth: Depth) -> Iterator[tuple[str, RowSolution]]:
        """Where ONNX leaves some elements open, the set as drawn is advisory, and a copy without them is required."""
        if (trial := self._trial(node, name)) is None:
            return
        if not trial.answer.gaps:
            if self._has_teeth(trial):
                yield name, trial
            return
        defined = self._trial(node, name + DEFINED)
        if defined and not defined.answer.gaps and defined.has_featured_values and self._has_teeth(defined):
            yield name + DEFINED, defined
            if depth != "all":
                return
        yield name, trial

    def _has_teeth(self, trial: RowSolution) -> bool:
        """A required case must reject an output of zeros and a negated one, unless that is the answer."""
        checker = trial.model_def.scenario.checker
        if checker and (problem := self._problem(trial, lambda x: x)):
            raise self._plan.place.error(
                f"the checker rejects the reference's answer to {trial.model_def.id}: {problem}"
            )
        if not checker and stands_clear_of_zero(trial, self._accuracy):
            return True
        if any(_is_telling(expected.array) for expected in trial.answer.outputs.values()):
            for wrong in (
                (np.zeros_like,) if checker else (np.zeros_like, np.negative)
            ):  # a distribution may be symmetric
                if not self._problem(trial, wrong):
                    self.last_rule = "its bound is so wide that an output of zeros, or a negated one, would pass"
                    return False
        return True

    def _problem(self, trial: RowSolution, change: Callable[[Array], Array]) -> str:
        """What the comparator says of the right answer, with its floats changed."""
        right = {name: expected.array for name, expected in trial.answer.outputs.items()}
        changed = {name: np.asarray(change(x)) if _is_telling(x) else x for name, x in right.items()}
        try:
            return compare(trial, [*trial.answer.assemble(changed.__getitem__).values()], self._accuracy).problem
        except BadReference as error:
            raise self._plan.place.at("checker").error(f"{error} (checking {trial.model_def.id})") from None

    def _has_valid_model(self, trial: RowSolution) -> bool:
        """Raises where the spec or its reference is to blame."""
        node = trial.model_def
        for output, like in self._plan.signature.same_shape.items():
            if output in trial.answer.outputs and isinstance(model := trial.inputs.get(like), np.ndarray):
                got, wanted = trial.answer.outputs[output].value.shape, model.shape
                if got != wanted:
                    raise self._reference_place.error(
                        f"the reference returned the shape {list(got)} for {output}, "
                        f"and {like} has {list(wanted)} (computing {node.id})"
                    )
        try:
            onnx.checker.check_model(build_model(trial), full_check=True)
            if (
                node.scenario.calls and not node.operator.graph
            ):  # --opset may stamp a later one, at which a body's operators have changed
                later = replace(trial, model_def=node.at_opset(node.operator.opsets[1]))
                onnx.checker.check_model(build_model(later), full_check=True)
        except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError, ValueError) as error:
            words = " ".join(str(error).split())
            # Inference reads some initializers in only one of their dtypes, rejects some values that the text leaves
            # open once it can see them, and counts some blank names as present. A pattern's departures are only tries.
            tried = node.operator.graph and (node.row.edit or node.row.given or node.row.constant)
            if (
                tried
                or self._admits
                or "ParseData type mismatch" in words
                or (node.row.constant and trial.answer.gaps)
                or node.row.blank
            ):
                self.last_rule = f"onnx.checker rejects it: {words}"
                return False
            if "Inferred shape and existing shape differ" not in words:
                raise self._plan.place.error(f"onnx.checker rejects the model of {node.id}: {words}") from None
            shapes = ", ".join(f"{list(e.value.shape)} for {name}" for name, e in trial.answer.outputs.items())
            raise self._reference_place.error(
                f"the reference returned the wrong shape, {shapes} (computing {node.id}). "
                f"ONNX's inference says: {words[words.index('Inferred shape') :]}"
            ) from None
        return True
