"""Joining the results of a run's shards into the file that the whole run would have written."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from opconform.harness.errors import UserError
from opconform.harness.provenance import difference
from opconform.harness.results import encoded, read_results, replacing
from opconform.harness.selection import parse_shard


def merge(files: Sequence[Path], out: Path, *, partial: bool = False) -> int:
    """Returns the number of verdicts. `out` is untouched if anything is refused."""
    shards, count = _by_number(files)
    first = next(iter(shards.values()))[1]
    joined = first | {
        "started": min(head.get("started", "") for _, head in shards.values()),
        "planned": sum(head.get("planned", 0) for _, head in shards.values()),
    }
    if resumed := sum(head.get("resumed", 0) for _, head in shards.values()):
        joined["resumed"] = resumed
    if missing := [f"{number}/{count}" for number in range(1, count + 1) if number not in shards]:
        if not partial:
            raise UserError(f"these shards are missing: {', '.join(missing[:20])}")
        joined["selection"] = first["selection"] | {"shard": f"{','.join(map(str, shards))}/{count}"}
    if out.suffix == ".gz" or any(out.resolve() == file.resolve() for file in files):
        raise UserError(f"--out {out}: give a plain file that is not one of the shards")
    total = 0
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with replacing(out) as target:
            target.write(encoded(joined))
            for file, head in shards.values():
                records, seen = read_results(file), set[tuple[str, str]]()
                next(records)
                for line, record in enumerate(records, start=2):
                    if (key := (record["id"], record["backend"])) in seen:
                        raise UserError(f"{file}:{line}: a second verdict of {key[1]} on {key[0]}")
                    seen.add(key)
                    target.write(encoded(record))
                if len(seen) != head.get("planned") and not partial:
                    raise UserError(
                        f"{file} has {len(seen)} of its {head.get('planned')} verdicts; finish it with --resume"
                    )
                total += len(seen)
    except OSError as error:
        raise UserError(f"cannot write the results to {out}: {error.strerror}") from None
    return total


def _by_number(files: Sequence[Path]) -> tuple[dict[int, tuple[Path, dict[str, Any]]], int]:
    """Each file with its provenance, less the shard. Then the number of shards in the run."""
    shards: dict[int, tuple[Path, dict[str, Any]]] = {}
    total = 0
    for file in files:
        head = next(read_results(file))
        try:
            number, count = parse_shard(str(head.get("selection", {}).pop("shard", "")))
        except UserError:
            raise UserError(f"{file}:1: this is not the run of one --shard") from None
        for other, theirs in list(shards.values())[:1]:
            if problem := f"another number of shards: {count} against {total}" * (count != total) or difference(
                head, theirs
            ):
                raise UserError(f"{file}:1: it does not belong with {other}, since it has {problem}")
        if number in shards:
            raise UserError(f"{file}:1: shard {number}/{count} is also in {shards[number][0]}")
        shards[number], total = (file, head), count
    return dict(sorted(shards.items())), total
