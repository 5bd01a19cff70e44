"""Recognising one backend from run to run, although its label may differ."""

from collections.abc import Collection

from opconform.backends.labels import BadLabel, parse_backend


def series_of(label: str) -> str:
    """The label without its `python=` option, since a backend is the same one in whichever environment it runs."""
    try:
        name, options = parse_backend(label)
    except BadLabel:  # results from another tool may have any label
        return label
    kept = ",".join(f"{key}={value}" for key, value in sorted(options.items()) if key != "python")
    return f"{name}:{kept}" if kept else name


def counterpart(label: str, own: Collection[str], others: Collection[str]) -> str | None:
    """Finds the label among `others`, which are another run's, that means the same backend.

    `own` are the labels of its own run. The answer is None if there is no such label, or if it is not clear which.
    """
    if label in others:
        return label
    rivals = [each for each in own if each not in (label, *others) and series_of(each) == series_of(label)]
    found = [each for each in others if each not in own and series_of(each) == series_of(label)]
    return found[0] if len(found) == 1 and not rivals else None
