"""One check of a model of twelve layers, with a fault in each, whose output the tests of this folder read."""

from types import SimpleNamespace

import numpy as np
import onnx
import pytest

from support.checking import PLANTED, check, model_of, save
from support.user_models import normal

ODD = "</title><img src=x onerror=alert(1)>'\"`\\ $(id) &amp;\x1b[2J\n\u202e"


@pytest.fixture(scope="session")
def twelve(tmp_path_factory):
    """Every name, folder and doc string has `secret` in it."""
    root = tmp_path_factory.mktemp("secret_folder")
    layers = "".join(
        f"""["secret/{n}/conv"] secret_c{n} = Conv(secret_h{n}, secret_k{n})
            ["secret/{n}/softmax"] secret_s{n} = Softmax(secret_c{n})
            ["secret/{n}/add"] secret_h{n + 1} = Add(secret_s{n}, secret_h{n})"""
        for n in range(12)
    )
    text = f"""secret (float[secret_batch, 3, 5] secret_h0) => (float[secret_batch, 3, 5] y) {{
        {layers} [theirs] y = com.microsoft.SampleOp(secret_h12)
    }}"""
    weights = {f"secret_k{n}": normal(3, 3, 1, seed=n) for n in range(12)}
    model = model_of(text, weights)
    model.graph.node[1].name = ODD
    model.doc_string = model.producer_name = "secret"
    onnx.helper.set_model_props(model, {"secret": "secret"})
    for node in model.graph.node:
        node.doc_string = "secret"
    np.savez(root / "in.npz", secret_h0=(x := normal(2, 3, 5, seed=99)))
    out, results = root / "out", root / "r.jsonl"
    words = ["--backend", PLANTED / "wrong_by_operator.py", "--inputs", root / "in.npz", "--out", out]
    said = check(save(root / "net.onnx", model, data="secret.data"), *words, "--results", results)
    own = np.concatenate([each.ravel() for each in (x, *weights.values())])
    return SimpleNamespace(said=said, out=out, results=results, own=own, odd=ODD)
