"""Returns what onnx.reference does, with the damage that the option `damage` names done to the one output."""

import numpy as np
from onnx.reference import ReferenceEvaluator

from opconform.backends import Adapter
from opconform.backends.graphs import fed_inputs

DAMAGES = {
    "none": lambda value: value,
    "drops_last": lambda value: value[:-1],
    "repeats_last": lambda value: [*value, value[-1]],
    "reverses": lambda value: value[::-1],
    "changes_one_element": lambda value: [*value[:-1], _with_first_element_changed(value[-1])],
    "widens_last": lambda value: [*value[:-1], value[-1].astype(np.float64)],
    "flattens_last": lambda value: [*value[:-1], value[-1].ravel()],
    "nests_last": lambda value: [*value[:-1], value[-1:]],
    "loses_last": lambda value: [*value[:-1], None],
    "stacks": np.stack,
    "wraps": lambda value: [value],
    "gives_none": lambda value: None,
    "gives_empty_sequence": lambda value: [],
    "gives_empty_tensor": lambda value: np.zeros(0, np.float32),
}


def _with_first_element_changed(x):
    changed = x.copy()
    changed.flat[0] = 99
    return changed


class Damaging(Adapter):
    options = {"damage": tuple(DAMAGES)}

    def load(self, model):
        return model

    def compile(self, loaded):
        def run(inputs):
            feeds = {value.name: given for value, given in zip(fed_inputs(loaded), inputs, strict=True)}
            (output,) = ReferenceEvaluator(loaded).run(None, feeds)
            # The evaluator's Optional wraps its result in a list.
            held = output[0] if loaded.graph.node[-1].op_type == "Optional" else output
            return [DAMAGES[self.settings["damage"]](held)]

        return run
