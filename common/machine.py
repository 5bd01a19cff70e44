"""The machine that a run is on: its processor, its cores, and how this process collects its garbage.

Runtimes choose their kernels by the processor, so it can decide a verdict, and results record it.
"""

import gc
import os
import platform
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

# The extensions for vectors and for narrow types, as Linux spells them on x86, Arm, POWER and s390.
_ARITHMETIC = re.compile(r"s?sse\d.*|avx.*|amx.*|fma4?|f16c|neon|asimd.*|fphp|sve.*|sme(2.*)?|i8mm|bf16|vsx|vx.*")


# numpy's names for them, where Linux's are not just those in lower case. It also has names for whole generations.
_FROM_NUMPY = {"SSE3": "pni", "SSE41": "sse4_1", "SSE42": "sse4_2", "FMA3": "fma"} | {
    f"AVX512{name}": f"avx512_{name.lower()}" for name in ("VNNI", "VBMI2", "BITALG", "VPOPCNTDQ", "FP16", "BF16")
}


@cache
def _cpuinfo() -> dict[str, str]:
    """Linux's account of the first processor, or as much of one as another system gives."""
    try:
        first = Path("/proc/cpuinfo").read_text(errors="replace").partition("\n\n")[0]
    except OSError:
        return {"model name": _brand(), "flags": " ".join(features_by_numpy())}
    return {key.strip(): value.strip() for key, _, value in (line.partition(":") for line in first.splitlines())}


def _brand() -> str:
    if sys.platform == "darwin":  # where Python says only "arm" or "i386"
        asking = ["/usr/sbin/sysctl", "-n", "machdep.cpu.brand_string"]
        return subprocess.run(asking, capture_output=True, text=True, check=False).stdout.strip()
    return platform.processor()


def features_by_numpy() -> list[str]:
    """The instruction sets that numpy has found, as Linux spells them. It does not look for AMX or AVX-VNNI."""
    from numpy._core._multiarray_umath import __cpu_features__  # type: ignore[import-not-found]

    found = [name for name, is_there in __cpu_features__.items() if is_there and "_" not in name]
    return [_FROM_NUMPY.get(name, name.lower()) for name in found]


def processor() -> str:
    """The processor's name, with its model numbers, since a virtual machine may give many generations one name."""
    info = _cpuinfo()
    name = info.get("model name") or platform.machine()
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
