"""The option `target=`: reading it, and telling whether this machine can run what is compiled for it."""

import json
import re
from typing import Any

from opconform.backends.adapter import Unavailable

# The extensions of x86 and Arm, as LLVM names them, whose instructions it may choose for an ordinary kernel.
_EMITTED = re.compile(r"s?sse.*|avx.*|amx.*|fma4?|f16c|bmi2?|lzcnt|movbe|gfni|xop|tbm|sve.*|sme.*|dotprod|i8mm|bf16")
_SAME_ARCHITECTURE = {"amd64": "x86_64", "arm64": "aarch64"}


def parse_target(text: str) -> Any:
    """The Target for a kind, a tag, a JSON object, or a kind with flags as in `llvm -mcpu=znver3`.

    One for a device gets LLVM for its host, unless it names another. Raises Unavailable.
    """
    from tvm.target import Target

    try:
        is_flagged = not text.lstrip().startswith("{") and len(text.split()) > 1
        target = Target(_from_flags(*text.split()) if is_flagged else text.strip())
    except Exception as error:
        why = str(error).partition(". Target creation from string failed")[0]
        raise Unavailable(f"target={text}: {' '.join(why.split())}") from None
    if not (is_cpu(target) or target.host):
        target = Target(target, host="llvm")
    for each in (target, target.host):
        if each and each.kind.name == "llvm" and (problem := _unknown_to_llvm(each)):
            raise Unavailable(f"target={text}: {problem}")
    return target


def _from_flags(kind: str, *flags: str) -> dict[str, Any]:
    """A target's JSON from its flags. TVM's guides and older releases write flags, but TVM now takes only JSON."""
    from tvm.target import Target

    types = dict(Target(kind).kind.options)
    config: dict[str, Any] = {"kind": kind}
    for flag in flags:
        name, equals, value = flag.lstrip("-").partition("=")
        match types.get(name):
            case "Array<str>":
                config[name] = value.split(",")
            case "int":
                config[name] = int(value)
            case "bool":
                config[name] = not equals or bool(json.loads(value.lower()))
            case _:
                config[name] = value
    return config


def _unknown_to_llvm(target: Any) -> str:
    """What LLVM does not know of the target, or nothing. LLVM only warns, so results would name the wrong one."""
    from tvm.target import codegen

    triple, cpu = _triple(target), str(target.attrs.get("mcpu", ""))
    if cpu and not codegen.llvm_is_valid_cpu(cpu, triple):
        return f"LLVM knows no processor '{cpu}' for {triple}; this machine's is {codegen.llvm_get_system_cpu()}"
    if not cpu and not codegen.llvm_is_valid_cpu("generic", triple):  # TVM would crash on an unknown architecture
        return f"LLVM does not know the triple {triple}, or needs an mcpu for it"
    features = _llvm_features(target)
    unknown = [each for each in target.attrs.get("mattr", ()) if each.startswith("+") and each[1:] not in features]
    return f"LLVM cannot switch on {', '.join(unknown)} for {triple}" if unknown else ""


def is_cpu(target: Any) -> bool:
    import tvm

    return bool(target.get_target_device_type() == tvm.cpu().dlpack_device_type())


def describe(target: Any) -> str:
    """The target as JSON, without what TVM has derived from the rest."""

    def given(config: dict[str, Any]) -> dict[str, Any]:
        kept = {key: value for key, value in config.items() if value != "" and not re.match(r"feature\.|keys$", key)}
        return {key: given(kept[key]) if key == "host" else kept[key] for key in sorted(kept, key=_kind_first)}

    return json.dumps(given(json.loads(str(target))), separators=(",", ":"))


def _kind_first(key: str) -> tuple[bool, str]:
    return key != "kind", key


def instruction_sets(target: Any) -> list[str]:
    """The instruction sets that the target's code may use, spelled as expectations spell them."""
    host = target.host or target
    names = filter(_EMITTED.fullmatch, _llvm_features(host) if host.kind.name == "llvm" else ())
    return sorted(re.sub(r"(?<=avx512)(?=vnni|bf16|fp16)|(?<=avx)(?=vnni)|[.-]", "_", name) for name in names)


def why_not_here(target: Any) -> str:
    """Why this machine's processor cannot run the target's code, or nothing. Such code would crash here."""
    import tvm_ffi
    from tvm.target import codegen

    if (host := target if is_cpu(target) else target.host).kind.name != "llvm":
        return ""
    ours, theirs = codegen.llvm_get_system_triple(), _triple(host)
    if _platform(ours) != _platform(theirs):
        return f"this machine is {ours}, and not {theirs}"
    present = tvm_ffi.get_global_func("tvm.codegen.llvm.GetHostCPUFeatures")()
    lacking = sorted(name for name in _llvm_features(host) if _EMITTED.fullmatch(name) and not present.get(name))
    return f"this machine's processor lacks {', '.join(lacking)}" if lacking else ""


def _platform(triple: str) -> tuple[str, str]:
    """The architecture and the system. The vendor and the C library make no difference to a kernel."""
    architecture = triple.partition("-")[0]
    system = re.search("android|linux|windows|apple", triple)
    return _SAME_ARCHITECTURE.get(architecture, architecture), system[0] if system else ""


def _triple(target: Any) -> str:
    from tvm.target import codegen

    return str(target.attrs.get("mtriple") or codegen.llvm_get_system_triple())


def _llvm_features(target: Any) -> set[str]:
    from tvm.target import codegen

    return set(map(str, codegen.llvm_get_cpu_features(target)))
