import sys

import pytest

from opconform.common import machine


@pytest.mark.skipif(sys.platform != "linux", reason="Linux's own list is what it is compared with")
def test_other_systems_name_the_instruction_sets_as_linux_does(monkeypatch):
    by_linux = set(machine.features())
    monkeypatch.setattr(machine, "_cpuinfo", lambda: {"flags": " ".join(machine.features_by_numpy())})
    in_expectations = {"sse2", "avx2", "fma", "avx512_vnni", "avx512_bf16", "asimd"}
    assert by_linux & in_expectations <= set(machine.features()) - {"neon"} <= by_linux


def test_the_processor_has_a_name_and_instruction_sets():
    assert machine.processor()
    assert {"sse2", "asimd"} & set(machine.features())
