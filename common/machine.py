"""The machine that a run is on: its processor, its cores, and how this process collects its garbage.

Runtimes choose their kernels by the processor, so it can decide a verdict, and results record it.
"""

import gc
import os
import platform
import re
from functools import cache
from pathlib import Path

# The extensions for vectors and for narrow types, as Linux spells them on x86, Arm, POWER and s390.
_ARITHMETIC = re.compile(r"s?sse\d.*|avx.*|amx.*|fma4?|f16c|neon|asimd.*|fphp|sve.*|sme(2.*)?|i8mm|bf16|vsx|vx.*")


@cache
def _cpuinfo() -> dict[str, str]:
    """Linux's account of the first processor. Empty on other systems."""
    file = Path("/proc/cpuinfo")
    first = file.read_text(errors="replace").partition("\n\n")[0] if file.exists() else ""
    return {key.strip(): value.strip() for key, _, value in (line.partition(":") for line in first.splitlines())}


def processor() -> str:
    """The processor's name, with its model numbers, since a virtual machine may give many generations one name."""
    info = _cpuinfo()
    name = info.get("model name") or platform.processor() or platform.machine()
    keys = ("cpu family", "model", "CPU implementer", "CPU part")
    numbers = ", ".join(f"{key.lower().removeprefix('cpu ')} {info[key]}" for key in keys if key in info)
    return f"{name} ({numbers})" if numbers else name


def features() -> list[str]:
    """The processor's instruction sets that bear on arithmetic, such as `avx2` and `avx512_vnni`."""
    info = _cpuinfo()
    return sorted(filter(_ARITHMETIC.fullmatch, (info.get("flags") or info.get("Features", "")).split()))


def cores() -> int:
    """The number of cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def collect_garbage_seldom() -> None:
    """Runs Python's cycle collector after 50,000 allocations instead of 700. Cases make many objects but few cycles."""
    gc.set_threshold(50_000)
