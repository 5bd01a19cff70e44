"""The checkers of random samples: sound generators pass, and faults of the sizes in docs/accuracy.md do not."""

import ml_dtypes
import numpy as np
import pytest
from scipy import special, stats

from opconform.oracle.rows import RowSolver
from opconform.references import Invalid, random_continuous, random_discrete
from opconform.references._shared import chance
from opconform.references.context import Evaluation, Rejected, evaluating
from opconform.references.dropout import is_random_dropout
from opconform.references.random_continuous import is_normal, is_uniform
from opconform.references.random_discrete import is_bernoulli, is_bernoulli_either_way, is_multinomial

LARGE = (127, 157)
RANDOM = [
    "Bernoulli",
    "Dropout",
    "Multinomial",
    "RandomNormal",
    "RandomNormalLike",
    "RandomUniform",
    "RandomUniformLike",
]
BFLOAT16 = ml_dtypes.bfloat16


@pytest.fixture
def rng():
    return np.random.default_rng(5)


def objection(checker, outputs, *inputs, dtype=np.float32, **attributes):
    """Floats are rounded to `dtype`, and then widened as the harness does."""

    def held(x):
        return x if x is None or np.asarray(x).dtype.kind in "bi" else np.asarray(x).astype(dtype).astype(float)

    got = tuple(map(held, outputs if isinstance(outputs, tuple) else (outputs,)))
    with evaluating(Evaluation((np.dtype(dtype),) * 2, (np.dtype(dtype),))):
        try:
            checker(got, got, *map(held, inputs), **attributes)
        except Rejected as why:
            return str(why)
    return ""


@pytest.mark.parametrize(("total", "p"), [(1, 0.5), (60, 0.5), (667, 0.02), (4087, 1e-7), (19939, 0.3)])
def test_the_exact_chance_of_a_false_alarm_is_within_the_rate(total, p):
    def is_rejected(count):
        return objection(lambda *_: chance.demand_counts(count, total, p, p, str), ())

    counts = np.arange(total + 1)
    likely = counts[stats.binom.pmf(counts, total, p) > 1e-40]
    rejected = [count for count in likely if is_rejected(count)]
    assert bool(rejected) == (total > 1)
    assert stats.binom.pmf(rejected, total, p).sum() < chance.FALSE_ALARMS_PER_TEST


def coarse_uniform(rng, dtype, count):
    """Random bits in the mantissa of a number from 1 to 2, less 1."""
    steps = round(1 / float(ml_dtypes.finfo(dtype).eps))
    return (rng.integers(steps, size=count) / steps).astype(dtype)


@pytest.mark.parametrize("dtype", [np.float16, BFLOAT16])
@pytest.mark.parametrize(("first", "second"), [(0, 1), (-1, 2), (2.3, 5.1), (50, 50.5)])
def test_generators_that_work_wholly_in_16_bits_pass_with_a_huge_sample(rng, dtype, first, second):
    """At 25 times a case's size, a bias that the allowance for rounding did not cover would show."""
    u, v = coarse_uniform(rng, dtype, 500_000), coarse_uniform(rng, dtype, 250_000)
    start, width = dtype(first), dtype(second) - dtype(first)
    assert not objection(is_uniform, start + width * u, dtype=dtype, low=first, high=second)
    radius, angle = np.sqrt(dtype(-2) * np.log(dtype(1) - u[: v.size])), dtype(2 * np.pi) * v
    box_muller = np.stack([radius * np.cos(angle), radius * np.sin(angle)], axis=1)
    assert box_muller.dtype == dtype
    assert not objection(is_normal, start + width * box_muller, dtype=dtype, mean=first, scale=second - first)


@pytest.mark.parametrize("dtype", [np.float16, BFLOAT16])
def test_a_multinomial_that_works_wholly_in_16_bits_passes_with_a_huge_sample(rng, dtype):
    logits = rng.uniform(-2, 2, (1, 5)).astype(dtype)
    running = np.cumsum(np.exp(logits[0] - logits.max()), dtype=dtype)
    draws = coarse_uniform(rng, dtype, 500_000) * running[-1]
    sample = np.searchsorted(running[:-1].astype(float), draws.astype(float), side="right")
    assert not objection(is_multinomial, sample[None], logits, dtype=dtype)


@pytest.mark.parametrize(
    ("dtype", "scale", "shift"), [(np.float32, 0.08, 0.1), (np.float16, 0.08, 0.1), (BFLOAT16, 0.15, 0.2)]
)
def test_the_size_of_fault_that_a_normal_sample_shows(rng, dtype, scale, shift):
    for _ in range(5):
        z = rng.standard_normal(LARGE)
        assert not objection(is_normal, 2 * z - 1, dtype=dtype, mean=-1, scale=2)
        for wrong in (z * (1 + scale), z * (1 - scale), z + shift, z - shift):
            assert "elements lie in" in objection(is_normal, 2 * wrong - 1, dtype=dtype, mean=-1, scale=2)


@pytest.mark.parametrize(("dtype", "share"), [(np.float32, 0.01), (np.float16, 0.01), (BFLOAT16, 0.07)])
def test_the_size_of_fault_that_a_uniform_sample_shows(rng, dtype, share):
    for _ in range(5):
        u = rng.random(LARGE)
        assert not objection(is_uniform, 4 * u - 1, dtype=dtype, low=-1, high=3)
        for wrong in (u * (1 + share), u * (1 - share), u + share, u - share):
            assert objection(is_uniform, 4 * wrong - 1, dtype=dtype, low=-1, high=3)


def test_the_size_of_fault_that_a_share_shows(rng):
    data, training = np.ones(LARGE), np.array(True)
    for _ in range(5):
        u = rng.random(LARGE)
        assert not objection(is_random_dropout, (2.0 * (u < 0.5), None), data, 0.5, training)
        for wrong in (0.45, 0.55):
            assert "are kept" in objection(is_random_dropout, (2.0 * (u < wrong), None), data, 0.5, training)
            assert "are 1" in objection(is_bernoulli_either_way, u < wrong, data / 2)
            assert objection(is_multinomial, (u < wrong).astype(int).reshape(1, -1), np.zeros((1, 2)))


@pytest.mark.parametrize(
    "draw",
    [
        lambda rng: rng.uniform(-(3**0.5), 3**0.5, LARGE),
        lambda rng: rng.laplace(0, 0.5**0.5, LARGE),
        lambda rng: rng.standard_normal(LARGE).clip(-2.5, 2.5),
    ],
)
def test_the_right_mean_and_variance_are_not_enough(rng, draw):
    assert "elements lie in" in objection(is_normal, draw(rng), mean=0, scale=1)


@pytest.mark.parametrize("period", [1, 2, 157, 624, 4096, 19_000])
def test_a_period_is_caught(rng, period):
    assert objection(is_uniform, np.resize(rng.random(period), LARGE), low=0, high=1)


def test_two_equal_rows_or_columns_are_caught(rng):
    rows, columns = rng.random(LARGE), rng.random(LARGE)
    rows[90], columns[:, 5] = rows[3], columns[:, 4]
    assert "at 3 and 90 on axis 0" in objection(is_uniform, rows, low=0, high=1)
    assert "at 4 and 5 on axis 1" in objection(is_uniform, columns, low=0, high=1)


def test_neighbours_of_one_size_are_caught_whatever_their_signs(rng):
    z = np.repeat(rng.standard_normal(5000), 2) * rng.choice([-1, 1], 10_000)
    assert "elements 1 apart" in objection(is_normal, z, mean=0, scale=1)


@pytest.mark.parametrize("wild", [np.nan, np.inf, -np.inf, 0.0, 100.0])
def test_one_element_is_held_to_the_support(wild):
    assert "are not in [2, 5]" in objection(is_uniform, np.array(wild), low=2, high=5)
    assert "standard deviations" in objection(is_normal, np.array(wild), mean=50, scale=0.5)


def test_bernoulli_follows_the_text_or_the_body_but_not_a_mixture(rng):
    p, u = rng.random(LARGE), rng.random(LARGE)
    assert [bool(objection(is_bernoulli, sample, p)) for sample in (u < p, u > p)] == [False, True]
    assert [bool(objection(is_bernoulli_either_way, sample, p)) for sample in (u < p, u > p)] == [False, False]
    for wrong in (u < 0.5, p > 0.5, (u < p) ^ (np.arange(157) < 50)):
        assert objection(is_bernoulli_either_way, wrong, p)
    assert "neither 0 nor 1" in objection(is_bernoulli_either_way, np.array(0.5), np.array(0.5))


def test_multinomial_reads_log_probabilities(rng):
    logits = np.array([[0.7, 0.2, 0.1]])
    assert not objection(is_multinomial, rng.choice(3, (1, 4001), p=special.softmax(logits[0])), logits)
    assert "of row 0 are 0" in objection(is_multinomial, rng.choice(3, (1, 4001), p=logits[0]), logits)
    assert "not in [0, 3)" in objection(is_multinomial, np.array([[3]]), logits)
    assert "not in [0, 3)" in objection(is_multinomial, np.array([[-1]]), logits)


def test_multinomial_is_judged_with_one_sample_a_row(rng):
    logits = rng.uniform(-2, 2, (2003, 4))
    assert not objection(is_multinomial, np.argmax(logits + rng.gumbel(size=logits.shape), axis=1)[:, None], logits)
    for wrong in (logits.argmax(axis=1), rng.integers(4, size=2003)):
        assert "likelier outcomes" in objection(is_multinomial, wrong[:, None], logits)


def test_dropout_ties_the_output_to_the_mask(rng):
    data, mask, training = rng.uniform(1, 2, 667), rng.random(667) > 0.75, np.array(True)

    def judged(output, mask):
        return objection(is_random_dropout, (output, mask), data, 0.75, training)

    assert not judged(4 * data * mask, mask)
    for output in (data * mask, 4.00001 * data * mask, 4 * data * np.roll(mask, 1), 4 * data):
        assert "not scale * data * mask" in judged(output, mask)
    assert "are kept" in judged(4 * data * ~mask, ~mask)


@pytest.mark.parametrize(("output", "kept", "right"), [(0, False, True), (np.nan, False, True), (np.nan, True, False)])
def test_a_dropped_infinity_is_zero_or_nan(output, kept, right):
    got = (np.array(output, dtype=float), np.array(kept))
    assert bool(objection(is_random_dropout, got, np.inf, 0.5, np.array(True))) != right


def test_zeros_in_the_data_do_not_count_as_dropped(rng):
    data = rng.integers(2, size=LARGE).astype(float)
    assert not objection(is_random_dropout, (2 * data * (rng.random(LARGE) < 0.5), None), data, 0.5, np.array(True))


def test_the_typical_sample_has_the_stated_moments(compute):
    answer = compute("RandomNormal-22", {}, {"output": "float32"}, shape=[20_000], mean=3.0, scale=0.5)
    sample = answer.outputs["output"].array
    assert (sample.mean(), sample.std()) == pytest.approx((3, 0.5), abs=0.01)
    assert [gap.checkable for gap in answer.unspecified] == [True]


@pytest.mark.parametrize(
    ("version", "inputs", "dtype"),
    [
        ("Bernoulli-22", {"input": np.float32([1.5])}, "float32"),
        ("RandomUniformLike-22", {"input": np.int32([1])}, "float32"),
        ("Multinomial-22", {"input": np.float32([[1]])}, "int64"),
    ],
)
def test_what_the_text_forbids(compute, version, inputs, dtype):
    with pytest.raises(Invalid):
        compute(version, inputs, {"output": dtype})


@pytest.mark.parametrize(("dtype", "decided"), [("float32", True), ("float16", False)])
def test_a_range_that_the_type_cannot_hold_is_open(compute, dtype, decided):
    answer = compute("RandomUniformLike-22", {"input": np.zeros(3, dtype)}, {"output": dtype}, high=1e5)
    assert all(gap.checkable for gap in answer.unspecified) == decided


@pytest.mark.slow
def test_a_whole_run_seldom_accuses_a_sound_backend(cases):
    """Even a tier of a hundred times as many cases would stay under one in a million, on three backends."""
    checked = sum(bool(case.model_def.scenario.checker) for case in cases())
    per_case = chance.MOST_TESTS_PER_CASE * chance.FALSE_ALARMS_PER_TEST
    assert 0 < 3 * checked * per_case < 1e-8


@pytest.mark.slow
def test_no_case_makes_more_tests_than_its_share(cases, monkeypatch):
    made, solver = [], RowSolver()
    for module in (chance, random_continuous, random_discrete):
        monkeypatch.setattr(module, "demand_counts", lambda *_, **__: made.append(made.pop() + 1))
    for case in cases(ops=RANDOM):
        if case.model_def.scenario.checker and not (case.model_def.row.opset or case.facts.spelling):
            solution = solver.get(case.model_def, case.values)
            made.append(0)
            solution.objection(solution.answer.assemble())
    assert 0 < max(made) <= chance.MOST_TESTS_PER_CASE
