"""A backend that is sound by construction, and no more exact than it has to be. A search must find nothing on it.

It computes each node with the suite's reference, and then returns some other answer that the node would pass with if
it ran alone: another of its right answers, the other neighbour of a rounded result, or an error of up to half its
bound. For half of the models it also keeps float16 and bfloat16 results in float32 until a Cast.

    opconform search --backend tests/support/sound_backend.py --count 100000
"""

import zlib

import numpy as np

from opconform.cases.attributes import initializers_of
from opconform.cases.graphs import bodies_of, opsets_of
from opconform.cases.types import TensorType, type_of_proto
from opconform.cases.values import each_tensor, widened
from opconform.generator.spec.definitions import definitions
from opconform.oracle.answer import merged
from opconform.oracle.graphs.definitions import Operators
from opconform.oracle.graphs.scope import GraphScope
from opconform.oracle.graphs.value_types import value_types
from opconform.oracle.profiles import load_profile
from opconform.references.numbers import is_float, round_to

TABLE = definitions()
CLASSES = load_profile("default").classes


class Prepared:
    def __init__(self, model):
        self.graph, self.constants = model.graph, initializers_of(model.graph)
        self.seed = zlib.crc32(model.SerializeToString())
        operators = Operators(TABLE, opsets_of(model))
        known = {each.name: type_of_proto(each.type) for each in self.graph.input}
        known |= {name: TensorType.of(x.dtype) for name, x in self.constants.items()}
        self.scope = GraphScope(operators, value_types(self.graph.node, known, (), operators))

    def run(self, inputs):
        rng = np.random.default_rng(self.seed)
        names = [each.name for each in self.graph.input if each.name not in self.constants]
        values = self.constants | dict(zip(names, inputs, strict=True))
        wider = {}
        with np.errstate(all="ignore"):
            for node in self.graph.node:
                kind = self.scope.accuracy(node)
                computes = kind in ("arithmetic", "division", "dot", "transcendental") and not bodies_of(node)
                answer = self.scope.call(node, values | wider if computes else values).answer()
                meaning = answer.meanings[rng.integers(len(answer.meanings))] if answer.meanings else {}
                results = {name: self.result(rng, kind, each) for name, each in {**answer.outputs, **meaning}.items()}
                values |= answer.assemble(results.__getitem__)
                if computes and self.seed % 2:
                    wider |= {
                        name: np.asarray(each.value.astype(np.float32))
                        for name, each in answer.outputs.items()
                        if name in values and is_float(each.dtype) and each.dtype.itemsize == 2
                    }
        return [each_tensor(np.asarray, values[each.name]) for each in self.graph.output]

    def result(self, rng, kind, expected):
        for other in expected.alternatives:
            expected = merged(rng.random(expected.value.shape) < 0.3, other, expected)
        if not is_float(expected.dtype) or expected.dtype.itemsize == 1 or kind in ("copy", "exact", "selection"):
            return np.asarray(expected.array)
        noise = rng.uniform(-0.5, 0.5, expected.value.shape)
        if kind in (
            "arithmetic",
            "conversion",
        ):  # a result that the dtype holds is exact, and any other has two neighbours
            spread = np.where(widened(expected.array) == expected.value, 0.0, expected.ulp)
        else:
            spread = np.maximum(CLASSES[kind].bound(expected) - expected.ulp, 0.0)
        moved = round_to(expected.value + noise * spread, expected.dtype)
        is_kept = ~np.isfinite(widened(moved)) | ~np.isfinite(widened(expected.array)) | (expected.value == 0)
        return np.asarray(np.where(is_kept, expected.array, moved))


def prepare(model, device="CPU"):
    return Prepared(model)
