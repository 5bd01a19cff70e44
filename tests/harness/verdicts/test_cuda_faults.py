"""tvm-cuda's `fail` entries, tried without a GPU on numpy's imitation of the kernels that TVM generates."""

import ml_dtypes
import numpy as np
import pytest

from opconform.backends.worker.wire import pack
from opconform.common import paths
from opconform.harness import runner
from opconform.harness.execution.replies import Reply
from opconform.harness.verdicts.known_faults import load_expectations
from opconform.harness.verdicts.matching import KnownFaults
from opconform.oracle.profiles import load_profile
from opconform.oracle.row_cases import CaseMaker

PROFILE = load_profile("default")
SHIPPED = load_expectations([paths.EXPECTATIONS / "tvm-cuda", paths.EXPECTATIONS / "tvm-llvm"])
OWN = {f.name: f for f in SHIPPED["tvm-cuda"] if "fail" in f.outcome and f not in SHIPPED["tvm-llvm"]}


def flushed(x):
    return np.where(abs(x) < np.finfo(np.float32).tiny, x * 0, x)


def fast_pow(x, y):
    return flushed(np.exp2(flushed(np.float32(y)) * np.log2(flushed(np.float32(x)))))


def fast_tanh(x):
    return np.tanh(x) * np.float32(0.761601 / 0.7615942)


def finite_extreme(node, inputs, right):
    return np.nan_to_num(right)


def exp_of_log(node, inputs, right):
    if node.operator.name == "Pow":
        return fast_pow(inputs["X"], inputs["Y"])
    x, axes = inputs["X"], tuple(node.attributes.get("axes", (0, 2, 3)))
    mean = x.mean(axes, keepdims=True)
    return (x - mean) / np.sqrt(fast_pow(x, 2).mean(axes, keepdims=True) - fast_pow(mean, 2))


def coarse_tanh(node, inputs, right):
    (x,) = inputs.values()
    return {
        "Tanh": fast_tanh(x),
        "Mish": x * fast_tanh(np.log(1 + np.exp(x))),
        "Gelu": 0.5 * x * (1 + fast_tanh(0.7978846 * x * (1 + 0.044715 * x * x))),
    }[node.operator.name]


def low_quotient(node, inputs, right):
    a, b = inputs["A"], inputs["B"]
    return np.where(a == b, a - np.floor(np.nextafter(a / b, 0)) * b, right)


def unwritten_sums(node, inputs, right):
    written = {2: [0, 2, 3, 5], 6: [0, 8, 9, 17]}[right.shape[2]]
    groups = right.reshape(-1, 3 * right.shape[2])
    result = np.full_like(groups, 1e9)
    result[:, written] = groups[:, written]
    return result.reshape(right.shape)


def epilogue_twice(node, inputs, right):
    epsilon = np.float32(node.attributes.get("epsilon", 1e-5))
    if node.operator.name == "RMSNormalization":
        x, scale = inputs["X"], inputs["scale"]
        return x * scale / np.sqrt(x * scale / np.sqrt(epsilon) + x * x + epsilon)
    scale, bias = (inputs[name][:, None, None] for name in ("scale", "B"))
    deviation = np.sqrt(np.sqrt(epsilon) + epsilon)
    return -(inputs["input"] / deviation * scale + bias) / deviation * scale + bias


def wrap_without_offset(node, inputs, right):
    thread = np.arange(24).reshape(6, 4)
    return inputs["data"].flat[((thread >> 2) + 1) % 3 * 2 + (thread & 1)]


def no_maximum(node, inputs, right):
    largest = np.float32(inputs["input"]).max(node.attributes.get("axis", -1), keepdims=True)
    return np.where(largest == -np.inf, 0, np.float32(right))


def saturating(node, inputs, right):
    limit = float(ml_dtypes.finfo(right.dtype).max)
    return np.float32(np.float64(inputs["input"]).clip(-limit, limit))


def next_power_of_two(node, inputs, right):
    fraction, exponent = np.frexp(np.float64(inputs["input"]).clip(2.0**-127, 2.0**127))
    return np.where(np.isnan(fraction), np.nan, 2.0 ** (exponent - (fraction == 0.5)))


def swapped_halves(node, inputs, right):
    padded = np.pad(np.float32(inputs["input"]).ravel(), (0, right.size % 2))
    return padded.reshape(-1, 2)[:, ::-1].ravel()[: right.size].reshape(right.shape)


def float16_sum(node, inputs, right):
    total = np.rint(inputs["x"] / inputs["y_scale"]) + np.float16(inputs["y_zero_point"])
    return np.float32(total).clip(-32768, 32767)


KERNELS = {
    "empty-reduction-gives-the-finite-extreme": finite_extreme,
    "fast-pow-is-exp-of-log": exp_of_log,
    "fast-tanh-has-five-digits": coarse_tanh,
    "fast-mod-of-a-multiple-is-the-divisor": low_quotient,
    "conv-epilogue-reads-another-threads-sums": unwritten_sums,
    "one-element-reduction-applies-its-epilogue-twice": epilogue_twice,
    "pad-wrap-loses-its-offset": wrap_without_offset,
    "hardmax-bfloat16-finds-no-maximum": no_maximum,
    "cast-float8-always-saturates": saturating,
    "cast-e8m0-always-rounds-up": next_power_of_two,
    "cast-float4-swaps-neighbours": swapped_halves,
    "quantize-adds-in-float16": float16_sum,
}


@pytest.fixture(scope="module", params=OWN)
def selected(request, cases_of):
    """An entry, and the required cases that it selects at each operator's newest version."""
    fault, maker, found = OWN[request.param], CaseMaker(), []
    for op in dict.fromkeys(op for selector in fault.where for op in selector.op):
        required = [case for case in cases_of(op) if case.level == "required" and fault.selects(case)]
        newest = max(case.facts.version for case in required)
        found += [maker.make(case) for case in required if case.facts.version == newest]
    return fault, found


def right_outputs(case):
    """The node's one output, and then any input that the model returns too."""
    return [output.array for output in case.solution.answer.outputs.values()]


def output_of(kernel, case):
    right = right_outputs(case)[0]
    with np.errstate(all="ignore"):
        return np.asarray(kernel(case.solution.model_def, case.solution.inputs, right)).astype(right.dtype)


def judged(kernel, case):
    outputs = [output_of(kernel, case), *right_outputs(case)[1:]]
    return runner.judge(case, "planted", Reply.returning(pack(outputs)), PROFILE)


def test_the_described_fault_fails_each_selected_case_and_is_excused(selected):
    fault, found = selected
    known = KnownFaults(SHIPPED["tvm-cuda"], "0.27.0")
    verdicts = [judged(KERNELS[fault.name], case) for case in found]
    assert [verdict.case.id for verdict in verdicts if verdict.outcome != "fail"] == []
    assert [verdict.case.id for verdict in verdicts if fault not in known.shown_by(verdict)] == []


def zeros(node, inputs, right):
    return np.zeros(right.shape)


def noise(node, inputs, right):
    return np.random.default_rng(0).uniform(5, 100, right.shape)


@pytest.mark.parametrize("other", [zeros, noise])
def test_no_other_wrong_answer_is_excused(selected, other):
    fault, found = selected
    differing = [case for case in found if (output_of(other, case) != output_of(KERNELS[fault.name], case)).any()]
    failures = [verdict for case in differing if (verdict := judged(other, case)).outcome == "fail"]
    assert failures
    assert [verdict.case.id for verdict in failures if KnownFaults([fault], "0.27.0").shown_by(verdict)] == []
