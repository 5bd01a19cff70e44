"""Counting fresh passes, so that a wide waiver cannot hide a backend that has memorised the public cases."""

from collections import Counter

from opconform.cases.facts import Case
from opconform.workflows.certify.certificate import Certificate


class FreshPasses:
    """How many fresh cases of each operator and pattern passed, and how many were waived."""

    def __init__(self) -> None:
        self.passed, self.waived = Counter[str](), Counter[str]()

    def add(self, case: Case, *, passed: bool) -> None:
        (self.passed if passed else self.waived)[case.facts.op] += 1

    def problem(self, certificate: Certificate) -> str:
        """Names the operators that the certificate counts although none of their fresh cases passed. Empty if none."""
        counted = certificate.claim["operators"].keys() - {*certificate.mostly_waived}
        if not (ops := sorted(op for op in counted & self.waived.keys() if not self.passed[op])):
            return ""
        return f"every fresh case of {', '.join(ops)} is waived, though most of the public cases passed"
