"""A spec's `must_reject`: the clauses of an operator's text that demand an error."""

from collections.abc import Collection

from opconform.cases.operators.schemas import text_of
from opconform.common.errors import unknown
from opconform.generator.spec.entry import SpecEntry


def error_clause(entry: SpecEntry, version: int, rule: str) -> str:
    """The spec's clause for a rule, if this version's text has it. Without a text in onnx, the spec is believed."""
    clause = entry.spec.must_reject.get(rule, "")
    text = text_of(entry.spec.op, version, entry.spec.domain)
    return clause if text is None or clause in text else ""


def check_clauses(entry: SpecEntry, broken: Collection[str]) -> None:
    """Raises UserError for an entry that can have no effect. `broken` has the rules that some case breaks."""
    for rule in entry.spec.must_reject if entry.has_every_version else ():
        place = entry.place.at("must_reject", rule)
        if not any(error_clause(entry, signature.version, rule) for signature in entry.signatures):
            raise place.error(f"the text of {entry.spec.op} does not have these words; quote its clause exactly")
        if rule not in broken:
            raise place.error(f"no case breaks this: {unknown('rule', rule, broken)}. A scenario with `breaks` can")
