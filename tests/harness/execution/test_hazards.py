"""A model that may damage its process does so where no other model is answered."""

import pytest

from support.workers import calls, output, replies_from, supervised

pytestmark = pytest.mark.slow
# Each call answers with the models that its process has compiled. A call of D or d leaves a mark among those too.
# A model whose name is a capital has the hazard. E and e fail to compile, F and f fail to run, R is refused and X dies.
SOURCE = """
    import os
    import numpy as np
    from opconform.backends.adapter import Adapter, Hazard, SlowCompiler
    seen = set()
    class Marked(Adapter):
        def hazards(self, loaded):
            return super().hazards(loaded) | (Hazard.{hazard} if loaded.producer_name.isupper() else Hazard.NONE)
        def compile(self, loaded):
            seen.add(name := loaded.producer_name)
            if name == "X":
                print("dying", flush=True)
                os.abort()
            if name in "Ee":
                raise KeyError(name)
            def run(inputs):
                answer = " ".join(sorted(seen))
                if name in "Ff":
                    raise KeyError(name)
                if name == "R":
                    raise NotImplementedError(name)
                if name in "Dd":
                    seen.add(name + "!")
                return [np.array(answer)]
            return run
    class Slow(Marked, SlowCompiler):
        def anticipate(self, loaded):
            yield from map(self.compile, loaded)
    class Fragile(Marked):
        fragile = True
    class Corrupting(Marked):
        corrupts_memory = True
    """


@pytest.mark.parametrize(
    ("adapter", "hazard", "batches", "expected"),
    [
        ("Slow", "COMPILING", ["aHbK", "c"], ["a b", "H a b", "a b", "K a b", "a b c"]),
        ("Slow", "COMPILING", "aHHb", ["a", "H a", "H a", "a b"]),
        ("Slow", "COMPILING", ["aXb"], ["a b", "crash at compile: dying", "b"]),
        ("Marked", "COMPILING", ["aHbK", "c"], ["a", "H a", "b", "K b", "c"]),
        ("Marked", "RUNNING", ["Ddb"], ["D", "D d", "D b d d!"]),
        ("Marked", "COMPILE_ERROR", ["eaEb"], ["error at compile: KeyError", "a e", "error at compile: KeyError", "b"]),
        ("Marked", "RUN_ERROR", ["faFb"], ["error at run: KeyError", "a f", "error at run: KeyError", "b"]),
        ("Marked", "RUN_ERROR", ["Ra"], ["unsupported at run: NotImplementedError", "R a"]),
        ("Fragile", "NONE", ["eafb"], ["error at compile: KeyError", "a e", "error at run: KeyError", "b"]),
        ("Corrupting", "NONE", ["db"], ["d", "b d"]),
    ],
    ids=[
        "compiled in a fork, in a batch",
        "compiled in a fork, one by one",
        "one that dies in its fork",
        "compiled by a worker that is then replaced",
        "run in a fork",
        "replaced after an error in compiling",
        "replaced after an error in running",
        "kept after a refusal",
        "fragile",
        "corrupts_memory",
    ],
)
def test_the_damage_reaches_no_other_model(write, adapter, hazard, batches, expected):
    with supervised(write("b.py", SOURCE.format(hazard=hazard)), {"use": adapter}) as supervisor:
        replies = [reply for batch in batches for reply in replies_from(supervisor, *map(calls, batch))]
    got = [f"{r.outcome} at {r.stage}: {r.exception or r.stderr}" if r.outcome else str(output(r)) for r in replies]
    assert got == expected
    assert not any(reply.strays for reply in replies)
