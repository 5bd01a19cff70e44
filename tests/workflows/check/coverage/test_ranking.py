"""What to build next, for a folder of models."""

import re

import pytest

from support.checking import PLANTED, check, save


def chain(*ops, dtype="float"):
    nodes = " ".join(f"v{at + 1} = {op}(v{at})" for at, op in enumerate(ops))
    return f"g ({dtype}[2] v0) => ({dtype}[2] v{len(ops)}) {{{nodes}}}"


def ranking(said):
    rows = (re.fullmatch(r"  (.+?) +(\d+) +(\d+) +(\d+)", line) for line in said.out.splitlines())
    return [(row[1], *map(int, row.groups()[1:])) for row in rows if row]


def folder_of(path, *texts):
    for number, text in enumerate(texts):
        save(path / "models" / str(number) / "model.onnx", text)
    return path / "models"


def test_a_claim_s_lacks_are_ranked_by_the_models_that_each_unlocks(tmp_path):
    folder = folder_of(
        tmp_path,
        chain("Relu"),
        chain("Tanh", "Tanh", "Tanh"),
        chain("Relu", "Tanh"),
        chain("Relu", dtype="double"),
        *[chain("Abs", "Neg")] * 3,
        chain("Abs", "Softmax <axis = 0>"),
    )
    (claim := tmp_path / "c.yaml").write_text(
        "format: 1\noperators: {Relu: {dtypes: float32}, Softmax: {attributes: default}}"
    )
    said = check(folder, "--claim", claim)
    assert said.status == 1
    assert "7 of 8 models lack something" in said.out
    assert ranking(said) == [
        ("the operator Tanh", 2, 2, 2),
        ("Relu with the type T = float64", 1, 1, 3),
        ("the operator Abs", 0, 4, 3),
        ("the operator Neg", 0, 3, 6),
        ("Softmax with the attribute axis = 0", 0, 1, 7),
    ]


@pytest.mark.slow
def test_a_backend_s_lacks_are_told_from_what_it_runs_elsewhere(tmp_path):
    texts = [chain("Floor"), chain("Floor", "Ceil"), chain("Ceil", dtype="double"), chain("Softmax")]
    others = [chain("Relu", "nobody.Op"), chain("com.microsoft.SampleOp", "Floor"), chain("com.microsoft.SampleOp")]
    folder = folder_of(tmp_path, *texts, *others)
    said = check(folder, "--backend", PLANTED / "wrong_by_operator.py")
    assert said.status == 1
    assert ranking(said) == [
        ("the operator Floor", 3, 3, 3),
        ("Ceil with the type T = float64", 1, 1, 4),
        ("a fault in Softmax", 1, 1, 5),
        ("the operator nobody.Op", 1, 1, 6),
    ]
    closing = said.out.splitlines()[-7:]
    assert [line.removeprefix("No fault was found in ").split()[0] for line in closing] == [
        str(folder / str(number) / "model.onnx") for number in range(7)
    ]
