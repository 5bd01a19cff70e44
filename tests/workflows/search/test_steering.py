"""How a search by the clock spends its time."""

from collections import Counter

from opconform.generator.random_graphs.aim import Aim
from opconform.reporting.symptom import Symptom
from opconform.workflows.search.causes import Cause, Outline
from opconform.workflows.search.steering import Steering, rewrites_of

CONV_RELU = Outline(frozenset({"Conv", "Relu"}), frozenset({("Conv", "Relu")}))


def aims(op, count):
    return [Aim((op,), 17, "float32", "plain", str(seed)) for seed in range(count)]


def test_only_the_first_graph_of_a_rewrite_is_varied():
    steering, (first, second, third) = Steering(), aims("Conv", 3)
    steering.add(first, passed=True, rewrites=rewrites_of(CONV_RELU, ["Conv", "Relu"]))
    for aim in (second, third):
        steering.add(aim, passed=True, rewrites=rewrites_of(CONV_RELU, ["FusedConv"]))
    varied = steering.variations(16)[:8]
    assert {each._replace(variation=0) for each in varied} == {second}
    assert len({each.variation for each in varied} - {0}) == len(varied)


def test_the_rarest_fusion_is_tried_again_until_it_has_had_as_much_as_the_others():
    steering = Steering()
    for op, count in (("Conv", 30), ("Gemm", 1)):
        for aim in aims(op, count):
            steering.add(aim, passed=True, rewrites=rewrites_of(Outline(frozenset({op}), frozenset()), [f"Fused{op}"]))
    steering.variations(32)  # which takes the near misses of the two new rewrites
    retries = steering.variations(66)
    assert Counter(each.parts[0] for each in retries) == {"Gemm": 23, "Conv": 10}
    assert len({each.id for each in retries}) == len(retries)
    assert all(Aim.of(each.id) == each for each in retries)


def test_an_operator_that_always_fails_is_seldom_tried_but_never_dropped():
    steering = Steering()
    for op, count in (("Det", 20), ("Neg", 200)):
        for aim in aims(op, count):
            steering.add(aim, passed=op == "Neg", rewrites=frozenset())
    is_worthwhile = steering.avoidance().is_worthwhile
    assert all(map(is_worthwhile, aims("Neg", 200)))
    assert 5 < sum(map(is_worthwhile, aims("Det", 200))) < 40


def test_an_operator_that_has_hung_once_is_seldom_tried_again():
    def cause(outcome, *ops):
        return Cause(Symptom(outcome, "load", "", "", "", ""), Outline(frozenset(ops), frozenset()))

    causes = [cause("timeout", "Det"), cause("error", "Abs"), cause("timeout", "Abs", "Relu")]
    is_worthwhile = Steering().avoidance(causes).is_worthwhile
    assert all(map(is_worthwhile, aims("Abs", 200)))
    assert 5 < sum(map(is_worthwhile, aims("Det", 200))) < 40
