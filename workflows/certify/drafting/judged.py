"""What a draft keeps of one verdict."""

import json
from functools import cache, lru_cache
from typing import Any, NamedTuple, Self

from opconform.cases.ids import SEARCH_PREFIX, CaseId
from opconform.cases.inputs.value_sets import VALUE_SETS
from opconform.cases.selecting.selector import Selector
from opconform.cases.uses import GIVEN
from opconform.claims.usage import Traits
from opconform.claims.waiving import as_waivers_see
from opconform.common.text import printable
from opconform.harness.verdicts.record import verdict_record
from opconform.harness.verdicts.schema import VerdictRecord
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.row_cases import is_selected
from opconform.workflows.certify.refusal import what_went_wrong


class Purpose(NamedTuple):
    """What a case tests, beyond its traits. No limit can name that, so twins (see `limits`) must share it."""

    scenario: str
    value_set: str
    is_blank: bool  # an absent input or output has an empty name


class Feature(NamedTuple):
    """One key of a selector, with one value. Under `types` and `attributes`, the value belongs to a `name`."""

    key: str
    value: Any
    name: str = ""


class Judged(NamedTuple):
    """One required case, and whether it passed."""

    id: CaseId
    version: int
    opset: int
    traits: Traits  # shared by all the cases whose `traits_text` is the same
    traits_text: str
    purpose: Purpose
    outcome: str
    words: str  # what went wrong, in one line
    features: frozenset[Feature]  # by which a waiver can select it

    @classmethod
    def of_record(cls, record: VerdictRecord) -> Self:
        case, text = CaseId(record["id"]), json.dumps(record["traits"])
        purpose = Purpose(record.get("scenario", ""), case.value_set, bool(case.detail("blank")))
        version, outcome = record.get("version", 0), record["outcome"]
        words = "" if outcome == "pass" else printable(what_went_wrong(record))
        features = _features(text, version, tuple(record.get("types", {}).items()), purpose)
        return cls(case, version, record["opset"], _parsed(text), text, purpose, outcome, words, features)

    @classmethod
    def of_verdict(cls, verdict: Verdict) -> Self:
        """Like `of_record`, but a fault keeps only the features by which a selector really finds its case."""
        judged, case = cls.of_record(verdict_record(verdict)), verdict.concrete or verdict.case
        features = judged.features | {Feature("values", name) for name in case.facts.value_sets}
        if not judged.passed:
            forms, features = as_waivers_see(case), features | {Feature("blank", value=True)}
            features = frozenset(f for f in features if any(is_selected(form, [selector_of(f)]) for form in forms))
        return judged._replace(features=features)

    @property
    def passed(self) -> bool:
        return self.outcome == "pass"

    @property
    def types(self) -> dict[str, str]:
        """What each type parameter of the node under test takes."""
        return self.traits["uses"][0]["types"]

    @property
    def is_drawn(self) -> bool:
        """Whether this is a fresh case, and not one of the suite's own."""
        return bool(self.id.seed) or self.id.startswith(SEARCH_PREFIX)

    @property
    def is_lone(self) -> bool:
        """Whether its model has no other node than the one under test."""
        return len(self.traits["uses"]) == 1


@lru_cache(4096)
def _parsed(text: str) -> Traits:
    return json.loads(text)  # type: ignore[no-any-return]


@lru_cache(4096)
def _features(text: str, version: int, types: tuple[tuple[str, str], ...], purpose: Purpose) -> frozenset[Feature]:
    traits = _parsed(text)
    use = traits["uses"][0]
    attributes = use.get("attributes", {})
    found = [Feature("version", version), Feature("scenario", purpose.scenario)]
    found += [Feature("types", dtype, parameter) for parameter, dtype in types]
    found += [Feature("present", name) for name in (*attributes, *use.get("optional", ()))]
    found += [Feature("constant", name) for name in use.get("constant", ())]
    found += [Feature("attributes", v, name) for name, v in attributes.items() if _is_enumerated(v)]
    found += [Feature(flag, value=True) for flag in ("symbolic", "empty") if traits.get(flag)]
    if purpose.value_set in VALUE_SETS:  # the id of a random node names none
        found.append(Feature("values", purpose.value_set))
    if purpose.is_blank:
        found.append(Feature("blank", value=True))
    if spelling := traits.get("spelling"):
        found.append(Feature("spelling", spelling))
    return frozenset(found)


def _is_enumerated(value: object) -> bool:
    """Whether an attribute's value is a whole number or a word, which a selector and a case write alike."""
    return isinstance(value, int) or (isinstance(value, str) and value.isidentifier() and value != GIVEN)


@cache
def selector_of(feature: Feature) -> Selector:
    """The selector that has this one feature."""
    return Selector.model_validate({feature.key: {feature.name: feature.value} if feature.name else feature.value})
