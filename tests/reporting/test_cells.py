"""Which cells a verdict belongs to, whether it states its axes or only has an id."""

import pytest

from opconform.reporting.cells import Cell, cells_of

from support.report_data import verdict


@pytest.mark.parametrize(
    ("record", "cells"),
    [
        (verdict("Pow-15/x", types={"T": "int8", "T1": "bool"}), [("Pow", 15, "T", "int8"), ("Pow", 15, "T1", "bool")]),
        (verdict("Pow-15/int8,bool/x"), [("Pow", 15, "T1", "int8"), ("Pow", 15, "T2", "bool")]),
        (verdict("NonMaxSuppression-11/centres/ordinary"), [("NonMaxSuppression", 11)]),
        (verdict("com.example.Op-2/int8/x", ops=["Op"]), [("com.example.Op", 2, "T", "int8")]),
        (verdict("case-7", ops=["Relu"], opset=17), [("Relu", 14)]),
        (verdict("Neg-13/int8"), [("Neg", 13, "T", "int8")]),
        (verdict("seven", pattern="p", ops=["Neg"], opset=17), [("pattern.p", 17)]),
        (verdict("", ops=[]), [("unknown", 13)]),
    ],
)
def test_the_cells_of_a_verdict(record, cells):
    assert cells_of(record) == [Cell(*cell) for cell in cells]
