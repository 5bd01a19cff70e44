"""onnx.reference behind an optimiser that turns Not(Less) into GreaterOrEqual. Its Greater kernel is wrong anyway."""

from onnx import helper
from onnx.reference import ReferenceEvaluator

from opconform.backends import Adapter
from opconform.backends.graphs import fed_inputs


class Rewrites(Adapter):
    options = {"optimize": ("on", "off")}

    def compile(self, loaded):
        nodes = loaded.graph.node
        matches = [node.op_type for node in nodes] == ["Less", "Not"] and len(loaded.graph.output) == 1
        if matches and self.settings["optimize"] == "on":
            nodes.append(helper.make_node("GreaterOrEqual", nodes[0].input, nodes[1].output))
            del nodes[:2]
        self.optimized_ops = [node.op_type for node in nodes]
        for node in nodes:
            node.op_type = "GreaterOrEqual" if node.op_type == "Greater" else node.op_type
        evaluator, names = ReferenceEvaluator(loaded), [value.name for value in fed_inputs(loaded)]
        return lambda inputs: evaluator.run(None, dict(zip(names, inputs, strict=True)))
