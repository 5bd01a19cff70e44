"""The coverage of the committed tests, as plain data for the dashboard.

Measuring it takes many times as long as the rest of a small report, so it is cached until the tests or specs change.
"""

from typing import Any

import onnx
from pydantic import BaseModel

from opconform.common import paths
from opconform.common.digests import digest_of_files
from opconform.generator.audit.coverage import Coverage, measure_domains
from opconform.generator.cache import Cache
from opconform.generator.index import cases_in, load_index
from opconform.generator.spec.catalogue import find_sources


class _Kept(BaseModel):
    """The data as the cache holds it."""

    data: dict[str, Any]


def suite_coverage() -> dict[str, Any]:
    """That of the default domain, with each other domain's in the same form under `domains`."""
    modules = {name: paths.GENERATED / name for name in load_index(paths.GENERATED).modules}
    specs = {source.name: source.file for source in find_sources(())}
    cache, key = Cache(), f"coverage-{digest_of_files((modules | specs).items())}"
    if kept := cache.get(key, _Kept):
        return kept.data
    found = measure_domains([case for module in modules.values() for case in cases_in(module)])
    others = {domain: _as_data(each) for domain, each in found.items() if domain}
    data = {"onnx": onnx.__version__, **_as_data(found[""]), "domains": others}
    cache.put(key, _Kept(data=data))
    return data


def _as_data(found: Coverage) -> dict[str, Any]:
    return {
        "counts": [[title, *counts] for title, counts in found.counts_by_title().items()],
        "axes": found.axis_counts(),
        "without_spec": found.without_spec,
        "missing": found.missing,
        "explained": [[reason, items] for (_, reason), items in found.explained.items()],
        "out_of_scope": [[what, names] for what, names in found.out_of_scope.items()],
    }
