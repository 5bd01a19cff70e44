"""Kernels whose checks are built apart take and reject the calls that TVM's own do."""

import numpy as np
import pytest

from opconform.backends.builtin._tvm_checks import CheckedKernels

tvm = pytest.importorskip("tvm")


def kernel(name, formula, rows=2):
    x = tvm.te.placeholder((rows, 3), name=f"{name}_input")
    y = tvm.te.compute(x.shape, lambda i, j: formula(x[i, j]), name=name)
    return {name: tvm.te.create_prim_func([x, y]).with_attr("global_symbol", name)}


def tensor(shape, dtype="float32"):
    return tvm.runtime.tensor(np.full(shape, 3, dtype))


@pytest.fixture
def builder():
    return CheckedKernels(tvm.target.Target("llvm"))


def test_one_signature_has_its_checks_built_once(builder):
    calls = builder.build(kernel("twice", lambda x: x + x)) | builder.build(kernel("square", lambda x: x * x))
    assert len(builder._built) == 1
    calls |= builder.build(kernel("negate", lambda x: -x, rows=tvm.te.var("rows", "int64")))
    assert len(builder._built) == 2
    for name, answer in {"twice": 6, "square": 9, "negate": -3}.items():
        calls[name](tensor((2, 3)), result := tensor((2, 3)))
        assert (result.numpy() == answer).all()


@pytest.mark.parametrize("wrong", [[((4, 3),)], [((6,),)], [((2, 3), "int32")], []], ids=str)
def test_a_wrong_argument_gets_the_words_of_tvm(builder, wrong):
    builder.build(kernel("twice", lambda x: x + x))
    square = kernel("square", lambda x: x * x)
    errors = []
    for call in (builder.build(square)["square"], tvm.tirx.build(tvm.IRModule(square), target="llvm")["square"]):
        with pytest.raises((TypeError, ValueError), match="square_input") as caught:
            call(tensor((2, 3)), *(tensor(*each) for each in wrong))
        errors.append((caught.type, str(caught.value)))
    assert errors[0] == errors[1]


def test_an_assertion_in_the_body_still_fires(builder):
    ((name, function),) = kernel("twice", lambda x: x + x).items()
    never = tvm.tirx.BufferLoad(function.params[0], [0, 0]) < tvm.tirx.const(0, "float32")
    guard = tvm.tirx.AssertStmt(never, tvm.ir.StringImm("ValueError"), [tvm.ir.StringImm("not negative")])
    call = builder.build({name: function.with_body(tvm.tirx.SeqStmt([guard, function.body]))})[name]
    with pytest.raises(ValueError, match="not negative"):
        call(tensor((2, 3)), tensor((2, 3)))
