"""A model whose kernels are built beside those of others gets what it would get alone."""

import numpy as np
import onnx
import pytest

from opconform.backends.adapter import Hazard
from opconform.backends.builtin._tvm.kernels import SharedKernels
from opconform.backends.builtin._tvm.overrun import may_overrun
from opconform.backends.builtin.tvm_llvm import TvmLlvm

pytestmark = pytest.mark.slow
tvm, tvm_ffi = pytest.importorskip("tvm"), pytest.importorskip("tvm_ffi")


def parsed(graph):
    return onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": 18]> {graph}')


def shift(rows, then):
    return parsed(
        f"""g (uint32[{rows}, 29] x, uint32[{rows}, 29] y) => (uint32[?, ?] z) {{
            shifted = BitShift <direction = "RIGHT"> (x, y)
            z = {then} (shifted)
        }}"""
    )


def answers(share, models):
    """A shift past the width gives one thing in a vector register and another outside it, so it shows the code."""
    adapter = TvmLlvm({"share": share, "optimize": "off"})
    loaded = [adapter.load(model) for model in models]
    list(adapter.anticipate(loaded))
    inputs = [np.full((23, 29), value, np.uint32) for value in (0xFFFF, 33)]
    return [adapter.compile(each)(inputs)[0].tolist() for each in loaded]


@pytest.mark.parametrize(
    "models",
    [
        [(23, "Identity"), ("n", "Identity")],  # a symbolic size brings `shape_func`, whose tensors may overlap
        [("n", "Identity"), (23, "Transpose")],  # `transpose` sorts after it
        [("n", "Transpose"), ("n", "Identity")],
    ],
    ids=str,
)
def test_the_neighbours_of_a_kernel_do_not_change_it(models):
    models = [shift(*each) for each in models]
    assert answers("on", models) == answers("off", models)


@pytest.mark.parametrize(
    ("body", "answer"),
    [
        ("y = Constant <value = float[2] {1, 2}> ()", [1, 2]),
        ("y = Identity (x)", [3, 4]),
        ("c = Constant <value = float[2] {1, 2}> () y = Add (x, c)", [4, 6]),
    ],
    ids=["a constant", "the input", "a kernel"],
)
def test_a_model_is_linked_without_a_compiler_or_a_second_try(monkeypatch, body, answer):
    monkeypatch.setenv("PATH", "")
    monkeypatch.delattr(SharedKernels, "compile_alone")
    adapter = TvmLlvm({"share": "on", "optimize": "off"})
    run = adapter.compile(adapter.load(parsed(f"g (float[2] x) => (float[2] y) {{ {body} }}")))
    assert run([np.float32([3, 4])])[0].tolist() == answer


@pytest.mark.parametrize(("share", "version"), [("off", "0.27.0.post1"), ("on", "0.28.0")])
def test_the_plain_route_is_one_call_of_tvm_compile_on_the_imported_module(monkeypatch, share, version):
    given, compile_ = [], tvm.compile
    monkeypatch.setattr(tvm, "compile", lambda module, **options: given.append(module) or compile_(module, **options))
    monkeypatch.setattr(tvm, "__version__", version)
    adapter = TvmLlvm({"share": share, "optimize": "off"})
    loaded = adapter.load(shift(23, "Identity"))
    list(adapter.anticipate([loaded]))
    adapter.compile(loaded)
    assert [module.same_as(loaded.module) for module in given] == [True]
    assert adapter.route == ""


def test_a_shared_kernel_keeps_tvm_s_checks_of_its_arguments(monkeypatch):
    names, register = [], tvm_ffi.register_global_func
    monkeypatch.setattr(tvm_ffi, "register_global_func", lambda *a, **k: names.append(a[0]) or register(*a, **k))
    adapter = TvmLlvm({"share": "on", "optimize": "off"})
    adapter.compile(adapter.load(parsed("g (float[2] x) => (float[2] y) { y = Neg (x) }")))
    (symbol,) = {*names} - {"tirx.build"}
    with pytest.raises(ValueError, match="shape"):
        tvm.get_global_func(symbol)(*(tvm.runtime.tensor(np.zeros(size, np.float32)) for size in (2, 3)))


FLOAT4 = onnx.helper.make_tensor("c", onnx.TensorProto.FLOAT4E2M1, [300], [1.0] * 300)


def with_float4(place):
    model = parsed("g () => (float4e2m1[300] y) { y = Identity (c) }")
    model.ir_version, model.opset_import[0].version = 11, 23
    graph = model.graph
    if place == "initializer":
        graph.initializer.append(FLOAT4)
    elif place == "input":
        graph.input.append(onnx.helper.make_tensor_value_info("c", FLOAT4.data_type, FLOAT4.dims))
    else:
        graph.node.insert(0, onnx.helper.make_node("Constant", [], ["c"], value=FLOAT4))
    return model


@pytest.mark.parametrize(("place", "hazardous"), [("initializer", True), ("attribute", True), ("input", False)])
def test_a_constant_that_is_narrower_than_a_byte_is_a_hazard(place, hazardous):
    adapter, model = TvmLlvm({"share": "on", "optimize": "off"}), with_float4(place)
    assert adapter.hazards(adapter.load(model)) == (Hazard.COMPILING if hazardous else Hazard.NONE)
    branching = onnx.helper.make_node("If", ["cond"], ["y"], then_branch=model.graph, else_branch=model.graph)
    assert may_overrun(onnx.helper.make_graph([branching], "outer", [], []), folding=False) == hazardous


@pytest.mark.parametrize(("kind", "to", "narrow"), [("int4", 22, True), ("uint2", 25, True), ("int8", 3, False)])
def test_folding_may_make_such_a_constant(kind, to, narrow):
    graph = parsed(f"g () => ({kind}[2] y) <float[2] c = {{1, 0}}> {{ y = Cast <to = {to}> (c) }}").graph
    assert (may_overrun(graph, folding=False), may_overrun(graph, folding=True)) == (False, narrow)
