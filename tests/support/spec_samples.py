"""Users' specs of a custom operator, a pattern and two standard operators, for tests to alter."""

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
ISINF = """
    op: IsInf
    versions: [10, 20]
    reference: logical.is_inf
    accuracy: exact
    inputs:
      X: {dtypes: schema, shapes: any, values: [ordinary, specials]}
    vary:
      detect_negative: [0, 1]
      detect_positive: [0, 1]
    """
CONV = """
    op: Conv
    versions: [22]
    reference: nn.conv
    accuracy: dot
    values: [ordinary]
    scenarios:
      grouped:
        inputs: {X: {shape: [1, 4, 7, 6]}, W: {shape: [6, 2, 3, 2]}, B: {shape: [6], optional: true}}
        attributes: {group: 2}
        vary:
          dilations: [[1, 1], [2, 1]]
          auto_pad: [NOTSET, SAME_UPPER, SAME_LOWER]
    """


def plans_of(file):
    (file.parent / "mine.py").write_text(PYTHON)
    entry = read_entry(*find_sources([file], builtin=False))
    return [plan for signature in entry.signatures for plan in plans(entry, signature)]
