"""The hardware that a backend ran on, as its entry in the provenance names it: joining two, and putting it in words."""

from collections.abc import Sequence

from opconform.harness.verdicts.schema import BackendEntry, ProcessorEntry, Provenance

HARDWARE = ("processors", "driver")  # the fields in which the parts of one run may differ
_BETWEEN = "; "


def named_together(one: str, other: str) -> str:
    """Joins two `; `-separated lists of names, keeping each name once."""
    return _BETWEEN.join(dict.fromkeys(filter(None, [*one.split(_BETWEEN), *other.split(_BETWEEN)])))


def same_hardware(one: BackendEntry, other: BackendEntry) -> bool:
    return all(one.get(key) == other.get(key) for key in HARDWARE)


def with_hardware_of(one: BackendEntry, other: BackendEntry) -> BackendEntry:
    """The first entry, with the processors and drivers of both."""
    processors = list(one.get("processors", ()))
    processors += [each for each in other.get("processors", ()) if each not in processors]
    both = one.copy()
    if processors:
        both["processors"] = processors
    if driver := named_together(one.get("driver", ""), other.get("driver", "")):
        both["driver"] = driver
    return both


def describe_processors(processors: Sequence[ProcessorEntry], *, beside: Sequence[ProcessorEntry] = ()) -> str:
    """Their names and instruction sets. The sets that they all share with those `beside` them are left out."""
    shared = set.intersection(*({*each["features"]} for each in (*processors, *beside))) if beside else set()
    owns = ([feature for feature in each["features"] if feature not in shared] for each in processors)
    return _BETWEEN.join(
        f"{each['name']} with {' '.join(own)}" if own else each["name"]
        for each, own in zip(processors, owns, strict=True)
    )


def mixed_hardware(provenance: Provenance) -> list[str]:
    """A note for each way in which the parts of a run had different hardware."""
    notes = []
    for backend in provenance.get("backends", ()):
        if len(processors := backend.get("processors", ())) > 1:
            notes.append(f"the run had different processors: {describe_processors(processors, beside=processors)}")
        if _BETWEEN in backend.get("driver", ""):
            notes.append(f"{backend['name']} had different drivers: {backend['driver']}")
    return list(dict.fromkeys(notes))
