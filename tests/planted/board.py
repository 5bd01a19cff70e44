"""A stand-in for a board's runner: `python board.py DIR`. It has neither protobuf, numpy nor onnx.

A real one has its models compiled in. This one knows Neg and Abs on vectors and matrices of float32 and int32 by the
folder's name, and returns raw bytes. Its Abs is wrong: it leaves the sign of -0 as it is.
"""

import math
import struct
import sys
from pathlib import Path

KERNELS = {"Neg": lambda x: -x, "Abs": lambda x: -x if x < 0 else x}
CODES = {"float32": "f", "int32": "i"}


def run(folder):
    version, dtype, *departures, _values, _digest = folder.name.split("_")
    kernel, data = KERNELS[version.partition("-")[0]], folder / "test_data_set_0"
    if dtype not in CODES or departures not in ([], ["X", "2x0x3"]):
        return (data / "outcome.txt").write_text(f"unsupported at load: no kernel for {dtype} of this form\n")
    shape = (2, 0, 3) if departures else (23, 29)
    layout = struct.Struct(f"<{math.prod(shape)}{CODES[dtype]}")
    proto = (data / "input_0.pb").read_bytes()
    inputs = layout.unpack(proto[len(proto) - layout.size :])
    (data / "actual_0.bin").write_bytes(layout.pack(*map(kernel, inputs)))
    return (data / "actual_0.txt").write_text(" ".join([dtype, *map(str, shape)]))


if __name__ == "__main__":
    for each in Path(sys.argv[1]).iterdir():
        run(each)
