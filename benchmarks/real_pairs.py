"""How many of the pairs of operators in five public models the patterns hold.

Usage: python benchmarks/real_pairs.py [GENERATED_TESTS]

A pair is the operator of a node and that of another which reads its result. A pattern holds the pair if one of its
required cases has two such nodes. The aim is nine pairs in ten, for each model. Patterns have only the default domain,
so pairs with an operator of another are counted apart.
"""

import sys
import tempfile
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import _real_models as real
import onnx

from opconform.cases.graphs import bodies_of, qualified_op
from opconform.cases.ids import PATTERN_PREFIX
from opconform.common import paths
from opconform.common.errors import UserError
from opconform.generator.index import cases_in, load_index

Pair = tuple[str, str]  # a producer and a consumer


def pairs_in(nodes: Sequence[onnx.NodeProto], outer: Mapping[str, str] | None = None) -> set[Pair]:
    """The pairs among some nodes and their bodies. `outer` gives the producer of each value of the enclosing graphs."""
    producers, pairs = dict(outer or {}), set[Pair]()
    for node in nodes:
        pairs |= {(producers[name], qualified_op(node)) for name in node.input if name in producers}
        for body in bodies_of(node):
            pairs |= pairs_in(body.node, producers)
        producers |= dict.fromkeys(filter(None, node.output), qualified_op(node))
    return pairs


def held_by_patterns(folder: Path) -> set[Pair]:
    modules = [name for name, entry in load_index(folder).modules.items() if entry.prefix.startswith(PATTERN_PREFIX)]
    required = {case.model_def for name in modules for case in cases_in(folder / name) if case.level == "required"}
    return {pair for model in required if model.graph for pair in pairs_in(model.graph.nodes)}


def print_pairs(label: str, pairs: Iterable[Pair]) -> None:
    if listed := ", ".join(f"{producer}>{consumer}" for producer, consumer in sorted(pairs)):
        print(textwrap.fill(f"{label}: {listed}", 120, initial_indent="  ", subsequent_indent="    "))


def measure(name: str, model: Path, held: set[Pair]) -> None:
    pairs = pairs_in(onnx.load(model, load_external_data=False).graph.node)
    foreign = {pair for pair in pairs if any("." in op for op in pair)}
    standard = pairs - foreign
    count = len(standard & held)
    print(f"{name}: {count} of {len(standard)} pairs ({count / len(standard):.0%}); {len(foreign)} of other domains")
    print_pairs("missing", standard - held)
    print_pairs("of other domains", foreign)


def main(folder: str | Path = paths.GENERATED) -> None:
    real.needs("huggingface_hub", "safetensors")
    try:
        held = held_by_patterns(Path(folder))
    except UserError as error:
        sys.exit(str(error))
    measure("MiniLM", real.minilm(), held)
    measure("MiniLM, quantised", real.minilm("model_quantized.onnx"), held)
    with tempfile.TemporaryDirectory() as scratch:
        measure("ResNet-18", real.resnet18(Path(scratch)), held)
    measure("piper", real.piper(), held)
    measure("Kokoro", real.kokoro(), held)


if __name__ == "__main__":
    main(*sys.argv[1:])
