"""Which cases of which domains a selection takes, and what their models import."""

from dataclasses import replace

import onnx
import pytest

from opconform.cases.ids import split_op
from opconform.common.errors import UserError
from opconform.oracle.row_cases import CaseMaker
from opconform.oracle.rows import solve_row
from opconform.references import Invalid

TRAINING = "ai.onnx.preview.training"


@pytest.mark.parametrize(
    ("op", "parts"),
    [
        ("Conv", ("", "Conv")),
        ("user.Conv", ("", "Conv")),
        ("pattern.not_less", ("", "pattern.not_less")),
        ("user.pattern.mine", ("", "pattern.mine")),
        ("search.graph", ("", "search.graph")),
        ("ai.onnx.ml.Scaler", ("ai.onnx.ml", "Scaler")),
        ("com.example.pattern.around_Clamp", ("com.example", "pattern.around_Clamp")),
        ("antipattern.Op", ("antipattern", "Op")),
    ],
)
def test_an_id_tells_its_domain(op, parts):
    assert split_op(op) == parts


@pytest.mark.parametrize(
    ("selection", "domains"),
    [
        ({"ops": ["Gelu"]}, {""}),
        ({"ops": ["Gelu"], "domains": ["com.microsoft"]}, {"com.microsoft"}),
        ({"ops": ["Gelu"], "domains": ["com.microsoft", "ai.onnx"]}, {"", "com.microsoft"}),
        ({"ops": ["com.microsoft.Gelu"]}, {"com.microsoft"}),
        ({"ops": ["QuickGelu"]}, {"com.microsoft"}),
        ({"ops": ["Gelu", "Adam"]}, {"", TRAINING}),
        ({"ops": ["Gelu", "Adam"], "domains": ["ai.onnx"]}, {""}),
        ({"ops": ["Gelu"], "cases": ["*/float32/ordinary"]}, {""}),
        ({"cases": ["com.microsoft.Gelu-1/float32/ordinary"]}, {"com.microsoft"}),
    ],
)
def test_a_vendors_domain_is_taken_only_when_something_names_it(cases, selection, domains):
    assert {case.facts.domain for case in cases(**selection)} == domains


def test_a_short_name_does_not_reach_into_a_domain_that_another_operator_brings_in(cases):
    lone = {case.facts.op for case in cases(ops=["Gelu", "QuickGelu"]) if not case.facts.is_graph}
    assert lone == {"Gelu", "com.microsoft.QuickGelu"}


def test_an_unknown_domain_is_refused(cases):
    with pytest.raises(UserError, match=r"domain 'com\.microsft'.*com\.microsoft"):
        cases(domains=["com.microsft"])


def test_a_model_imports_its_domain_with_the_ir_version_that_has_it(cases):
    (case,) = cases(cases=[f"{TRAINING}.Adagrad-1/float32,float32/ordinary"])
    model = onnx.ModelProto.FromString(CaseMaker().make(case).model)
    assert (model.ir_version, [(x.domain, x.version) for x in model.opset_import]) == (7, [("", 13), (TRAINING, 1)])
    assert case.facts.link.endswith("/onnx_aionnxpreviewtraining_Adagrad.html#adagrad-1-ai-onnx-preview-training")


def test_a_modifier_of_another_type_than_the_softmax_is_invalid(cases):
    (case,) = cases(cases=["ai.onnx.preview.FlexAttention-1/float32/soft_cap/ordinary"])
    in_float64 = replace(case.model_def, row=replace(case.model_def.row, dtypes=("float64",)))
    with pytest.raises(Invalid, match="the body has the right type"):
        solve_row(in_float64, "ordinary")
