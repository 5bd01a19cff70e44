"""What a pattern's page says of its rewrite: the comment with which its spec opens, and its graph."""

import itertools

from opconform.cases.ids import AROUND, PATTERN_PREFIX, split_op
from opconform.common import paths
from opconform.common.yamlio import read_mapping

_AROUND = (
    "{} between the nodes that exporters and quantisers put around it, such as Casts, Transposes, QuantizeLinear and "
    "DequantizeLinear. An optimiser may fuse those with it, or move them across it."
)


def describe_rewrite(op: str) -> dict[str, str] | None:
    """A pattern's description and its graph. None unless `op` names one of the suite's own patterns."""
    name = split_op(op)[1].removeprefix(PATTERN_PREFIX)
    if name.startswith(AROUND):
        return {"about": _AROUND.format(name.removeprefix(AROUND)), "graph": ""}
    spec = next((file for file in (paths.SPECS / "patterns").glob("*.yaml") if file.stem == name), None)
    if spec is None:
        return None
    comment = itertools.takewhile(lambda line: line.startswith("#"), spec.read_text("utf-8").splitlines())
    return {"about": " ".join(line.lstrip("# ") for line in comment), "graph": read_mapping(spec)["graph"].strip()}
