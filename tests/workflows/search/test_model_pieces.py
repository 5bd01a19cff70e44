"""Graphs that grow around pieces of a user's model."""

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

from opconform.generator.random_graphs.aims import GraphSequence, Scope
from opconform.generator.random_graphs.growing import case_with_id
from opconform.generator.random_graphs.library import Library
from opconform.generator.random_graphs.pieces import read_piece
from opconform.workflows.search.model_pieces import pieces_of

pytestmark = pytest.mark.slow


def test_a_piece_keeps_the_structure_and_nothing_of_the_weights_or_names(tmp_path):
    model = onnx.parser.parse_model("""<ir_version: 8, opset_import: ["" : 17]>
        g (float[batch, 384] secret_input) => (float[batch, 96] y) {
            secret_product = MatMul(secret_input, secret_weight)
            leaky = LeakyRelu<alpha = 0.375>(secret_product)
            y = Softsign(leaky)
        }""")
    model.graph.initializer.append(numpy_helper.from_array(np.full((384, 96), 7.25, np.float32), "secret_weight"))
    onnx.save(model, tmp_path / "m.onnx")
    library = Library()
    pieces = pieces_of(tmp_path / "m.onnx", library.table)
    stored = b"".join(read_piece(piece).SerializeToString() for piece, _ in pieces)
    assert b"secret" not in stored
    assert np.float32(7.25).tobytes() not in stored

    sequence = GraphSequence(1, Scope(pieces=pieces), library)
    grown = [case for _, case in map(sequence.case, range(40)) if "piece." in case.id]
    assert len(grown) >= 15
    assert any({"MatMul", "LeakyRelu", "Softsign", "DequantizeLinear"} <= {*case.facts.ops} for case in grown)
    assert any(np.float32(0.375).tobytes() in case.model for case in grown)
    assert [case_with_id(case.id, library).digest for case in grown] == [case.digest for case in grown]
