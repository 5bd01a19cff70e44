"""The route through onnxruntime's C API."""

import numpy as np
import pytest
from onnx import parser

from opconform.backends.builtin._ort.library import OrtLibrary
from opconform.backends.builtin._ort.native import NativeRoute

pytest.importorskip("onnxruntime")

TILE = '<ir_version: 8, opset_import: ["": 13]> g (string[n] x, int64[1] times) => (string[m] y) { y = Tile(x, times) }'


@pytest.mark.parametrize("words", [["", "a\0b", "\u65e5\u672c", ""], [""], []])
def test_many_strings_come_back_whole_in_as_many_calls_as_a_few(monkeypatch, words):
    run, calls, call = NativeRoute(optimize=False).compile(parser.parse_model(TILE)), [], OrtLibrary.call
    monkeypatch.setattr(OrtLibrary, "call", lambda self, name, *rest: (calls.append(name), call(self, name, *rest)))
    counts = set()
    for times in (1, 500):
        calls.clear()
        (tiled,) = run([np.array(words, dtype=object), np.int64([times])])
        assert tiled.tolist() == words * times
        counts.add(len(calls))
    assert len(counts) == 1
