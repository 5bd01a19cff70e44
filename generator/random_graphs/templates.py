"""Adding several nodes that belong together, as they are or as a near miss: a pattern, or a piece of a user's model."""

import copy
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import onnx

from opconform.cases.declare import Shape, Tensor
from opconform.cases.graphs import bodies_of, captured_names
from opconform.cases.inputs.dice import Dice
from opconform.cases.inputs.literals import literal_array
from opconform.cases.rows import ModelDef
from opconform.cases.types import ValueType
from opconform.cases.values import widened
from opconform.generator.random_graphs.library import Library, Part
from opconform.generator.random_graphs.nodes import add_node, chosen_dtypes, new_operand, rename_in, scenario_row
from opconform.generator.random_graphs.surroundings import Surroundings
from opconform.generator.random_graphs.values import is_tame
from opconform.generator.spec.free import NEGATIVE_AXES_SINCE
from opconform.generator.spec.operators import takes_any_shape
from opconform.references.context import Invalid, require
from opconform.references.numbers import Array, is_float, round_to

_REDRAWS = 4
_AXES = ("axis", "axes")
_CHANGES = {"redraw": 3, "relative": 1, "operands": 8}


class Template(NamedTuple):
    """Some nodes, and a way to make each value that they read from outside."""

    nodes: Sequence[onnx.NodeProto]
    inputs: Mapping[str, tuple[ValueType, Shape]]  # the first is the one that may read another node's result
    supply: Callable[[Dice, str, list[str]], str]  # adds an input to the draft, given its node's earlier operands


def pattern_template(around: Surroundings, dice: Dice, part: Part, dtype: str) -> Template:
    """One of a pattern's rows, often with other sizes."""
    plan = dice.pick([part.plans[0], dice.pick(part.plans)])
    row = replace(scenario_row(dice, plan), dtypes=chosen_dtypes(dice, plan, part.first_input, dtype))
    if plan.dtypes.get("T") and dtype not in plan.dtypes["T"] and dice.chance(0.3):
        row = replace(row, dtypes=(dtype, *row.dtypes[1:]))
    model_def = ModelDef(plan.scenario, row)
    assert model_def.graph is not None
    declares_shapes = any(map(bodies_of, model_def.graph.nodes))
    if dice.chance(0.6) and not declares_shapes:  # equal sizes stay equal, and those of a literal stay as they are
        fixed = {
            0,
            1,
            *(size for name, shape in model_def.facts.inputs.items() if name not in model_def.drawn for size in shape),
        }
        sizes = {size: dice.size() for given in model_def.drawn.values() for size in given.shape if size not in fixed}
        shapes = {name: tuple(sizes.get(size, size) for size in x.shape) for name, x in model_def.drawn.items()}
        model_def = ModelDef(plan.scenario, replace(row, given={**row.given, **shapes}))
    assert model_def.graph is not None
    order = sorted(model_def.inputs, key=lambda name: not isinstance(model_def.inputs[name], Tensor))
    inputs = {name: (model_def.type_of(name), model_def.facts.inputs[name]) for name in order}
    return Template(
        model_def.graph.nodes,
        inputs,
        lambda dice, name, before: new_operand(around, dice, plan, model_def, name, before),
    )


class TemplateCopy:
    """Copies a template into a draft, and changes a few of its nodes in ways that a rewrite has to notice."""

    def __init__(self, around: Surroundings, library: Library, template: Template) -> None:
        self._around, self._draft, self._library, self._template = around, around.draft, library, template
        self._names: dict[str, str] = {"": ""}  # in the draft, of the template's values
        self._reshaped: set[str] = set()  # the draft's values that may have another shape than the template's has

    def add(self, dice: Dice, source: str | None) -> None:
        """Adds the template's nodes. Raises Invalid if one can be neither copied nor drawn again."""
        nodes = self._template.nodes
        if source is not None and self._template.inputs:
            first, (kind, shape) = next(iter(self._template.inputs.items()))
            require(self._draft.types[source] == kind and is_tame(self._draft.values[source]), "the value fits")
            self._names[first] = source
            if self._draft.array(source).shape != shape:
                self._reshaped.add(source)
        share, changes = dice.pick([0.3, 1.0, 1.5, 2.5]) / len(nodes), _CHANGES
        if dice.chance(0.3):  # a fusion has to check the shape of each operand that broadcasts, and often misses one
            share, changes = max(share, 0.6), {"reshape": 1}
        for position, node in enumerate(nodes):
            own = dice.part(position)
            self._add_node(own, node, own.weighted(changes) if own.chance(share) else "")

    def _add_node(self, dice: Dice, original: onnx.NodeProto, change: str) -> None:
        draft, node = self._draft, copy.deepcopy(original)
        inputs = list[str]()
        for name in (*node.input, *captured_names(node)):
            if name not in self._names:
                require(name in self._template.inputs, "a node that was drawn again still has this result")
                self._names[name] = self._template.supply(
                    dice, name, inputs or [each for each in self._names.values() if each][:1]
                )
            inputs.append(self._names[name])
        node.input[:] = inputs[: len(node.input)]
        for body in bodies_of(node):
            rename_in(body, self._names, f"{draft.name('b')}_")
        node.output[:] = [draft.name() if name else "" for name in node.output]
        if not (change in ("redraw", "relative") and self._redraw(dice, node, is_relative=change == "relative")):
            if change == "operands":
                self._change(dice, node)
            elif change == "reshape":
                with draft.attempt():
                    self._reshape(dice, node)
            if not self._copy(node) and not self._redraw(dice, node, is_relative=False):
                raise Invalid(f"{node.op_type} fits its operands")
        added = draft.nodes[-1]
        self._names |= {old: new for old, new in zip(original.output, added.output, strict=False) if old and new}
        if added is not node or self._reshaped.intersection(node.input):
            self._reshaped.update(added.output)

    def _takes_any_shape(self, node: onnx.NodeProto, position: int) -> bool:
        return bool(node.input[position]) and takes_any_shape(node.op_type, self._draft.opset, position)

    def _copy(self, node: onnx.NodeProto) -> bool:
        """Adds the node as it is, if it is valid, and returns whether it did.

        An operand may have a new shape only where the spec allows any: the checker and the references miss some rules.
        """
        changed = [at for at, name in enumerate(node.input) if name in self._reshaped]
        if self._reshaped.intersection(captured_names(node)):  # a body declares its shapes
            return False
        if all(self._takes_any_shape(node, at) for at in changed) or (changed == [0] and self._has_only_lists(node)):
            with self._draft.attempt():
                self._check_against_text(node)
                self._draft.add(node)
                return True
        return False

    def _check_against_text(self, node: onnx.NodeProto) -> None:
        """Raises Invalid for a negative axis or a mode that this opset's text does not yet allow."""
        library, opset = self._library, self._draft.opset
        if node.domain or not (signature := library.signature(node.op_type, opset)):
            return
        for each in node.attribute:
            listed = library.entry(node.op_type).spec.enumerated(each.name, signature.version)
            require(not each.s or not listed or each.s.decode() in listed, "this version's text lists the value")
        if opset < NEGATIVE_AXES_SINCE:
            axes = [[each.i, *each.ints] for each in node.attribute if each.name in _AXES]
            named = zip(signature.inputs, node.input, strict=False)
            axes += [[*self._draft.array(name).flat] for formal, name in named if name and formal.name in _AXES]
            require(all(axis >= 0 for each in axes for axis in each), "no axis counts from the back")

    def _has_only_lists(self, node: onnx.NodeProto) -> bool:
        """Whether the operands after the first are all scalars or lists such as axes, which ONNX's inference checks."""
        others = (self._draft.array(name) for name in node.input[1:] if name)
        return all(not x.ndim or (x.ndim == 1 and x.dtype == np.int64) for x in others)

    def _redraw(self, dice: Dice, node: onnx.NodeProto, *, is_relative: bool) -> bool:
        """Adds a node drawn from the spec instead: of the same operator or its family, on the same first input."""
        for attempt in range(_REDRAWS if node.input and node.input[0] else 0):
            op = dice.pick(self._library.relatives(node.op_type)) if is_relative else node.op_type
            if (part := self._library.part(op, self._draft.opset)) and not (is_relative and self._around.is_plain):
                with self._draft.attempt():
                    add_node(self._around, dice.part(f"redraw {attempt}"), part, node.input[0], ("", None))
                    return True
        return False

    def _change(self, dice: Dice, node: onnx.NodeProto) -> None:
        """Makes one of the changes that suit the node, and leaves it as it is if none does."""
        changes = {self._swap: 3, self._reshape: 8, self._nudge: 3, self._put_between: 1}
        while changes:
            change = dice.weighted(changes)
            with self._draft.attempt():
                change(dice, node)
                return
            del changes[change]

    def _any_shape_places(self, node: onnx.NodeProto) -> list[int]:
        return [at for at in range(len(node.input)) if self._takes_any_shape(node, at)]

    def _given_places(self, node: onnx.NodeProto) -> list[int]:
        return [at for at, name in enumerate(node.input) if name and name not in self._draft.made()]

    def _swap(self, dice: Dice, node: onnx.NodeProto) -> None:
        require(len(places := self._any_shape_places(node)) > 1, "two operands may change places")
        i, j = dice.shuffled(places)[:2]
        node.input[i], node.input[j] = node.input[j], node.input[i]
        self._reshaped.update(node.output)

    def _reshape(self, dice: Dice, node: onnx.NodeProto) -> None:
        """Gives an operand another shape, which broadcasts with that of its neighbour or of an earlier result."""
        draft, places = self._draft, self._any_shape_places(node)
        require(len(places) > 1 and (given := [at for at in self._given_places(node) if at in places]), "it broadcasts")
        at = dice.pick(given)
        near = [node.input[each] for each in places if each != at]
        other = max(map(draft.array, [dice.pick(near), *draft.made()[-dice.between(1, 3) :]]), key=np.size)
        x, shape = draft.array(node.input[at]), dice.beside(other.shape)
        require(x.size, "there are values to spread")
        values = np.resize(x, shape)
        if x.size < values.size and is_float(x.dtype) and dice.chance(0.5):
            values = round_to(widened(values) * (1 + dice.stream().below(2, values.size).reshape(shape)), x.dtype)
        self._replace(node, at, np.asarray(values))
        self._reshaped.add(node.input[at])

    def _nudge(self, dice: Dice, node: onnx.NodeProto) -> None:
        """Changes an operand's value. Where that could break a rule, it only doubles a float, or flips a bit."""
        arrays = {at: self._draft.array(node.input[at]) for at in self._given_places(node)}
        places = [at for at, x in arrays.items() if is_float(x.dtype) or x.dtype in (np.int8, np.uint8)]
        require(places, "an operand is data")
        x = arrays[at := dice.pick(places)]
        if not is_float(x.dtype):
            self._replace(node, at, np.asarray(x ^ 1))
        elif self._takes_any_shape(node, at):
            other = literal_array(dice.pick([0, 1, 2, 3, 0.5]), x.dtype) if dice.chance(0.5) else x
            factor = dice.pick([1, -1, 2, 1 + 2.0**-7, 1 + 2.0**-13])
            self._replace(node, at, np.asarray(round_to(np.broadcast_to(widened(other), x.shape) * factor, x.dtype)))
        else:
            self._replace(node, at, np.asarray(round_to(widened(x) * 2, x.dtype)))

    def _replace(self, node: onnx.NodeProto, position: int, value: Array) -> None:
        node.input[position] = self._draft.input(value, constant=node.input[position] in self._draft.constants)

    def _put_between(self, dice: Dice, node: onnx.NodeProto) -> None:
        require(node.input and node.input[0] and not self._around.is_plain, "another operator may join")
        node.input[0] = self._through_no_op(dice, node.input[0])

    def _through_no_op(self, dice: Dice, name: str) -> str:
        """Passes the value through a no-op node, which a rewrite may look through."""
        draft, op = self._draft, dice.pick(["Identity", "Cast", "Dropout", "Reshape", "Expand"])
        x = draft.array(name)
        if op == "Cast":
            result = self._around.cast(name, str(draft.types[name]))
        else:
            require(x.size, "a size of 0 is no copy of the input's")
            result = draft.op(op, name, *([draft.constant(x.shape)] if op in ("Reshape", "Expand") else []))
        if name in self._reshaped:
            self._reshaped.add(result)
        return result
