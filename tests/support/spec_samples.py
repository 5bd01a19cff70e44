"""A user's spec, its reference and a pattern, for tests to alter."""

from opconform.generator.spec.catalogue import find_sources, read_entry
from opconform.generator.spec.plan import plans

SPEC = """\
op: Custom
domain: com.example
versions: [1]
signature:
  inputs: {X: T, K: T, S: string}
  outputs: {Y: T}
  types: {T: [float32, string]}
  attributes: {alpha: {type: float}, count: {type: int}, mode: {type: string}}
reference: mine.f
accuracy: copy
inputs:
  X: {shape: [2], dtypes: [float32]}
  K: {value: 2}
  S: {value: [a]}
attributes: {alpha: 0.5, count: 3, mode: café}
values: [ordinary]
scenarios:
  other: {advisory: open}
"""
PYTHON = "import numpy as np\ndef f(x, *rest, **attributes): return x\ndef big(): return np.broadcast_to(0, (2**25,))\n"
PATTERN = """\
pattern: scaled
graph: |
  a = LeakyRelu <alpha = $alpha> (X)  # café
  Y = Neg(a)
inputs:
  X: {shape: [2], dtypes: [float32]}
attributes: {alpha: 0.5}
values: [ordinary]
"""


def plans_of(file):
    (file.parent / "mine.py").write_text(PYTHON)
    entry = read_entry(*find_sources([file], builtin=False))
    return [plan for signature in entry.signatures for plan in plans(entry, signature)]
