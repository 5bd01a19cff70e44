"""Values cross each built-in adapter bit for bit. A Cast checks each layout from one side, as a round trip cannot."""

import locale
import sys
from functools import cache

import numpy as np
import pytest
from onnx import TensorProto, helper

from opconform.backends import packing, registry
from opconform.backends.adapter import NotRun
from opconform.backends.worker.wire import pack

FLOAT8 = ["FLOAT8E4M3FN", "FLOAT8E4M3FNUZ", "FLOAT8E5M2", "FLOAT8E5M2FNUZ"]
NARROW_INTEGERS = ["INT4", "UINT4", "INT2", "UINT2"]
NARROW_FLOATS = ["FLOAT4E2M1", "FLOAT6E2M3", "FLOAT6E3M2"]
SHAPES = [(), (0,), (2, 0), (1,), (3, 5)]
STRINGS = np.array([["", "naïve", "日本語"], ["a\0b", " ", "🙂" * 40]], dtype=object)
FLOATS = np.array([1.5, -0.0, np.inf], dtype=np.float32)
TVM = pytest.param("tvm-llvm", marks=pytest.mark.slow)

sequence, optional = helper.make_sequence_type_proto, helper.make_optional_type_proto


@cache
def adapter(backend):
    pytest.importorskip({"tvm-llvm": "tvm", "reference": "onnx"}.get(backend, backend))
    return registry.create(backend, {})


def dtype_of(name):
    if not hasattr(TensorProto, name):
        pytest.skip(f"this onnx has no {name}")
    return helper.tensor_dtype_to_np_dtype(getattr(TensorProto, name))


def patterns(name, shape):
    """An array that counts down through the bit patterns of a type of at most a byte."""
    dtype = dtype_of(name)
    codes = (-1 - np.arange(np.prod(shape, dtype=int))) % (1 << packing.width(dtype))
    return codes.astype(np.uint8).view(dtype).reshape(shape)


def tensor(like, *, shaped=True):
    return helper.make_tensor_type_proto(helper.np_dtype_to_tensor_dtype(like.dtype), like.shape if shaped else None)


def model(op, inputs, outputs, opset=18, **attributes):
    """One node, or with no operator a graph whose outputs are its inputs."""
    fed = [helper.make_value_info(f"x{index}", kind) for index, kind in enumerate(inputs)]
    made = [helper.make_value_info(f"y{index}", kind) for index, kind in enumerate(outputs)] if op else fed
    nodes = [helper.make_node(op, [v.name for v in fed], [v.name for v in made], **attributes)] if op else []
    graph = helper.make_graph(nodes, "carry", fed, made)
    return helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", opset)])


def run(backend, proto, *inputs):
    subject = adapter(backend)
    return subject.compile(subject.load(proto))(list(inputs))


def cast(backend, source, like):
    to = helper.np_dtype_to_tensor_dtype(like.dtype)
    return run(backend, model("Cast", [tensor(source)], [tensor(like)], opset=25, to=to), source)


@pytest.mark.parametrize("backend", ["onnxruntime", "reference", TVM])
@pytest.mark.parametrize("name", [*FLOAT8, "FLOAT8E8M0", *NARROW_INTEGERS, *NARROW_FLOATS])
def test_every_bit_pattern_and_shape_comes_back(backend, name):
    if backend == "onnxruntime" and name.startswith("FLOAT6"):
        pytest.skip("onnxruntime declines float6")
    arrays = [patterns(name, shape) for shape in [*SHAPES, (257,)]]
    opset = 28 if name.startswith("FLOAT6") else 25
    assert pack(run(backend, model("", map(tensor, arrays), [], opset), *arrays)) == pack(arrays)


@pytest.mark.parametrize("backend", ["onnxruntime", "reference", TVM])
@pytest.mark.parametrize("name", NARROW_INTEGERS)
def test_the_runtime_reads_narrow_integers_as_they_are_written(backend, name):
    array = patterns(name, (3, 7))
    expected = array.astype(np.float32)
    assert pack(cast(backend, array, expected)) == pack([expected])


@pytest.mark.parametrize("name", NARROW_INTEGERS)
@pytest.mark.parametrize("carrier", [np.float32, object], ids=["binding", "c_api"])
def test_onnxruntime_writes_narrow_integers_as_they_are_read(name, carrier):
    expected = patterns(name, (3, 7))
    source = expected.astype(np.int8).astype(str).astype(carrier)
    assert pack(cast("onnxruntime", source, expected)) == pack([expected])


@pytest.mark.parametrize("name", [*FLOAT8, "FLOAT8E8M0", *NARROW_INTEGERS])
def test_the_c_api_names_and_lays_out_each_type_as_onnx_does(name):
    array = patterns(name, (3, 7)) if "INT" in name else np.array([1, 4, 0.5]).astype(dtype_of(name))
    (texts,) = cast("onnxruntime", array, np.empty(array.shape, dtype=object))
    assert texts.astype(float).tolist() == array.astype(float).tolist()
    assert pack(run("onnxruntime", model("", [sequence(tensor(array))], []), [array, array])) == pack([[array, array]])


@pytest.mark.parametrize("backend", ["onnxruntime", "reference"])
@pytest.mark.parametrize("array", [STRINGS, STRINGS[0, 1, ...], STRINGS[:0], STRINGS.T], ids=lambda a: str(a.shape))
def test_strings_come_back(backend, array):
    assert pack(run(backend, model("Identity", [tensor(array)], [tensor(array)]), array)) == pack([array])


def test_onnxruntime_sees_the_strings():
    joined = run("onnxruntime", model("StringConcat", [tensor(STRINGS)] * 2, [tensor(STRINGS)], 20), STRINGS, STRINGS)
    assert pack(joined) == pack([STRINGS + STRINGS])


@pytest.mark.parametrize("backend", ["onnxruntime", "reference"])
@pytest.mark.parametrize("array", [FLOATS, STRINGS, FLOATS > 0], ids=lambda a: a.dtype.name)
@pytest.mark.parametrize("length", [0, 1, 3])
def test_sequences_go_in_and_out(backend, array, length):
    items, kind = [array, array[:0], array[:1]][:length], sequence(tensor(array, shaped=False))
    count = np.array(length, dtype=np.int64)
    assert pack(run(backend, model("Identity", [kind], [kind]), items)) == pack([items])
    assert pack(run(backend, model("SequenceLength", [kind], [tensor(count)]), items)) == pack([count])


@pytest.mark.parametrize("backend", ["onnxruntime", "reference"])
@pytest.mark.parametrize("held", [FLOATS, FLOATS[:1], STRINGS, [], [FLOATS], [FLOATS, FLOATS]], ids=range(6))
def test_optionals_go_in_and_out(backend, held):
    kind = sequence(tensor(FLOATS)) if isinstance(held, list) else tensor(held)
    has = model("OptionalHasElement", [optional(kind)], [tensor(np.array(True))])
    assert [run(backend, has, value)[0].item() for value in (held, None)] == [True, False]
    assert pack(run(backend, model("OptionalGetElement", [optional(kind)], [kind]), held)) == pack([held])
    assert pack(run(backend, model("Identity", [optional(kind)], [optional(kind)]), held)) == pack([held])
    assert pack(run(backend, model("Optional", [kind], [optional(kind)]), held)) == pack([held])
    assert run(backend, model("Optional", [], [optional(kind)], type=kind)) == [None]


@pytest.mark.slow
def test_tvm_tells_one_sequence_from_several_outputs():
    kinds, arrays = [tensor(FLOATS)] * 2, [FLOATS, -FLOATS]
    assert pack(run("tvm-llvm", model("SequenceConstruct", kinds, [sequence(kinds[0])]), *arrays)) == pack([arrays])
    assert pack(run("tvm-llvm", model("", kinds, []), *arrays)) == pack(arrays)
    assert run("tvm-llvm", model("SequenceEmpty", [], [sequence(kinds[0])])) == [[]]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("backend", "name"),
    [("onnxruntime", "COMPLEX64"), ("onnxruntime", "FLOAT6E2M3"), ("tvm-llvm", "COMPLEX128"), ("tvm-llvm", "STRING")],
)
def test_a_type_that_the_runtime_declines_is_a_refusal(backend, name):
    array = np.zeros(2, dtype_of(name))
    with pytest.raises(Exception, match=r"not currently registered|unknown dtype") as raised:
        run(backend, model("", [tensor(array)], []), array)
    assert any(refusal.matches(raised.value) for refusal in adapter(backend).refusals)


def test_an_error_through_the_c_api_has_the_class_and_form_of_the_binding():
    index = np.array(1, dtype=np.int64)
    proto = model("SequenceAt", [sequence(tensor(FLOATS)), tensor(index)], [tensor(FLOATS)])
    with pytest.raises(Exception, match=r"^\[ONNXRuntimeError\] : 2 : INVALID_ARGUMENT : .*sequence index") as raised:
        run("onnxruntime", proto, [FLOATS], index)
    assert raised.typename == "InvalidArgument"


def test_an_empty_sequence_that_onnxruntime_cannot_make_is_not_run():
    with pytest.raises(NotRun, match="empty sequence of int4"):
        run("onnxruntime", model("", [sequence(tensor(patterns("INT4", (3,))))], []), [])


def test_only_a_locale_that_the_machine_lacks_is_excused(monkeypatch):
    kind = tensor(STRINGS[0])
    proto = model("StringNormalizer", [kind], [kind], case_change_action="UPPER", locale="xx_XX.UTF-8")
    with pytest.raises(NotRun, match=r"xx_XX\.UTF-8 is not installed"):
        run("onnxruntime", proto, STRINGS[0])
    monkeypatch.setattr(locale, "setlocale", lambda *_: "C")
    with pytest.raises(Exception, match="Failed to construct locale"):
        run("onnxruntime", proto, STRINGS[0])


def test_the_reference_without_pillow_does_not_run_image_decoder(monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL", None)
    monkeypatch.delitem(sys.modules, "PIL.Image", raising=False)
    encoded = np.zeros(4, dtype=np.uint8)
    with pytest.raises(NotRun, match="Pillow"):
        run("reference", model("ImageDecoder", [tensor(encoded)], [tensor(encoded, shaped=False)], 20), encoded)
