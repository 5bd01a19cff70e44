"""The process in which a backend answers cases. It reports each step as it ends, for a death to be blamed on."""

from __future__ import annotations

import errno
import gc
import os
import resource
import signal
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

import onnx

from opconform.backends import registry
from opconform.backends.adapter import Adapter, NotRun, Rounds, Runnable, SlowCompiler, Unavailable
from opconform.backends.worker.channel import Channel
from opconform.backends.worker.dtype_support import Carrier
from opconform.backends.worker.forks import run_steps_in_fork
from opconform.backends.worker.identity import identity_of
from opconform.backends.worker.loaded_code import LOADED
from opconform.backends.worker.log import forget_words
from opconform.backends.worker.poison import poison
from opconform.backends.worker.wire import pack, unpack

_LONGEST_MESSAGE = 2000
_RUSAGE_PER_MIB = 2**20 if sys.platform == "darwin" else 2**10


def serve(channel: Channel, subject: Any) -> None:
    """`subject` is what the registry found by the backend's name, or the exception that it raised."""
    options, memory_mib, dtypes = channel.receive() or ()
    try:
        if isinstance(subject, Exception):
            raise subject
        adapter = registry.instantiate(subject, options)
    except registry.UnknownName as error:
        return channel.send("unknown", *error.args)
    except Exception as error:
        return channel.send("unavailable", _why_unavailable(subject, error))
    if (peak := _peak_mib()) > memory_mib:
        return channel.send("unavailable", f"it takes {peak:.0f} MiB before its first case; raise --worker-memory")
    channel.send("hello", identity_of(adapter))
    return _Server(channel, adapter, memory_mib, dtypes).serve()


class _Step(NamedTuple):
    take: Callable[[], object]
    is_case: bool = False  # it calls the model, and ends with that case's one answer


class _Server:
    def __init__(self, channel: Channel, adapter: Adapter, memory_mib: int, dtypes: Mapping[int, str]) -> None:
        self._channel, self._adapter, self._memory_mib = channel, adapter, memory_mib
        self._carrier = Carrier(dtypes)
        self._latest: tuple[bytes, Runnable] | None = None
        self._guarded = False
        self._cases_in_fork: int | None = None  # how many this process has run, if it is a guarded worker's fork
        self._has_made_calls = False  # whether the latest calls were made here, of a model that is still prepared

    def serve(self) -> None:
        while message := self._channel.receive():
            if message == ("release",):
                self._release()
                continue
            jobs, may_look_ahead, self._guarded, poisoned = message
            poison(poisoned)
            if may_look_ahead and isinstance(self._adapter, SlowCompiler):
                self._answer_ahead(jobs, self._look_ahead(self._adapter, [model for model, _ in jobs]))
                continue
            self._tell("ready", self._has_made_calls)
            for model, neighbours in groupby(jobs, key=lambda job: job[0]):
                forget_words()  # a death's last words are those of this model alone
                rows = [feeds for _, feeds in neighbours]
                loaded = None if self._is_latest(model) else self._load(model)
                is_apart = isinstance(self._adapter, SlowCompiler) and self._is_hazardous(loaded)
                (self._answer_apart if is_apart else self._answer)(model, loaded, rows)

    def _release(self) -> None:
        """Drops the last prepared model, as the next model would have, since that too may be the worker's death."""
        forget_words()
        self._latest, self._has_made_calls = None, False
        gc.collect()
        self._tell("released")

    def _answer(self, model: bytes, loaded: Any, rows: Sequence[list[Any]]) -> None:
        """`rows` are the feeds of neighbouring jobs, which are all calls of one prepared model."""
        if (run := self._compile(model, loaded, self._tell)) is None:
            for feeds in rows[1:]:
                self._answer(model, self._load(model), [feeds])
            return
        steps = self._calls(run, rows[0])
        for feeds in rows[1:]:
            steps += [_Step(partial(self._compile, model, None, self._tell)), *self._calls(run, feeds)]
        if self._guarded or self._adapter.corrupts_memory:
            self._take_in_forks(steps)
        else:
            self._has_made_calls = True
            for step in steps:
                step.take()

    def _answer_apart(self, model: bytes, loaded: Any, rows: Sequence[list[Any]]) -> None:
        """In a fork, which takes with it whatever damage the compilation does."""
        self._take_in_forks([_Step(partial(self._answer, model, loaded, rows))])

    def _answer_ahead(self, jobs: Sequence[tuple[bytes, list[Any]]], loaded: dict[bytes, Any]) -> None:
        """Compiles all the models here, and answers in a fork, so that no case can take the compilations with it."""
        steps: list[_Step] = []

        def tell_later(*message: Any) -> None:
            steps.append(_Step(partial(self._tell, *message)))

        for position, (model, feeds) in enumerate(jobs):
            forget_words()
            self._tell("ahead", "compile", position)
            if self._is_hazardous(loaded[model]):
                steps.append(_Step(partial(self._answer_apart, model, loaded[model], [feeds])))
            elif (run := self._compile(model, loaded[model], tell_later)) is not None:
                steps += self._calls(run, feeds)
        self._tell("ready", self._has_made_calls)
        self._take_in_forks(steps)

    def _calls(self, run: Runnable, feeds: list[Any]) -> list[_Step]:
        return [_Step(partial(self._run_case, run, inputs), is_case=True) for inputs in feeds]

    def _take_in_forks(self, steps: list[_Step]) -> None:
        """One fork takes all the steps, so that a model's later calls meet what its earlier ones left.

        A guarded worker outlives the death of a case, and a slow compiler an arithmetic trap. That death counts only
        in a fork that has run no other case, so otherwise a new fork begins with the same case.
        """
        self._has_made_calls = False
        while steps:
            own_count, self._cases_in_fork = self._cases_in_fork, 0 if self._guarded else None
            finished, status, words = run_steps_in_fork([step.take for step in steps])
            self._cases_in_fork = own_count
            if finished == len(steps) and not status:
                return
            is_trap = status == -signal.SIGFPE and isinstance(self._adapter, SlowCompiler)
            if finished == len(steps) or not steps[finished].is_case or not (self._guarded or is_trap):
                self._tell("perished", status, words)  # compiling may have damaged this process too
                return
            was_first = not any(step.is_case for step in steps[:finished])
            self._tell("fork_died" if was_first else "fork_died_later", status, words)
            steps = steps[finished + was_first :]

    def _tell(self, *message: Any) -> None:
        """The main process stops a runaway, but looks too seldom to see a brief peak. So every step ends here."""
        if files := LOADED.since_last():
            self._channel.send("code", files)
        self._channel.send(*(("over_memory",) if _peak_mib() > self._memory_mib else message))

    def _load(self, model: bytes) -> Any:
        """What it loads as, or raises."""
        try:
            proto = onnx.ModelProto.FromString(model)
            self._carrier.check(proto)
            return self._adapter.load(proto)
        except Exception as error:
            return error

    def _is_hazardous(self, loaded: Any) -> bool:
        return loaded is not None and not isinstance(loaded, Exception) and self._adapter.is_hazardous(loaded)

    def _is_latest(self, model: bytes) -> bool:
        """Neighbouring rows may differ only in what they feed."""
        return self._latest is not None and self._latest[0] == model

    def _look_ahead(self, compiler: SlowCompiler, models: list[bytes]) -> dict[bytes, Any]:
        loaded: dict[bytes, Any] = {}
        for model in dict.fromkeys(models):
            forget_words()
            self._tell("ahead", "load", models.index(model))
            loaded[model] = self._load(model)
        self._tell("ahead", "compile", None)
        sound = [each for each in loaded.values() if not (isinstance(each, Exception) or self._is_hazardous(each))]
        for _ in compiler.anticipate(sound):
            self._tell("ahead", "compile", None)
        return loaded

    def _compile(self, model: bytes, loaded: Any, tell: Callable[..., None]) -> Runnable | None:
        adapter = self._adapter
        if self._latest and self._is_latest(model):
            tell("compiled", True, _names(adapter.optimized_ops))
            return self._latest[1]
        self._latest = None
        try:
            if isinstance(loaded, Exception):
                raise loaded
            tell("loaded", self._is_hazardous(loaded) and not isinstance(adapter, SlowCompiler))  # it cannot fork
            adapter.optimized_ops = None
            run = adapter.compile(loaded)
            if not callable(run):
                raise TypeError(f"compiling gave {type(run).__name__}, which cannot be called")
        except Exception as error:
            tell(*self._account_of(error))
            return None
        tell("compiled", bool(adapter.reused), _names(adapter.optimized_ops))
        self._latest = model, run
        return run

    def _run_case(self, run: Runnable, inputs: Any) -> None:
        forget_words()
        kind, *rest = self._call(run, inputs)
        if self._cases_in_fork is not None:
            self._cases_in_fork += 1
            if kind == "exhausted" and self._cases_in_fork > 1:
                self._tell("fork_exhausted_later", *rest)
                raise SystemExit(1)  # for a new fork to try the case alone
            kind = "fork_exhausted" if kind == "exhausted" else kind
        self._tell(kind, *rest)

    def _call(self, run: Runnable, inputs: Any) -> tuple[Any, ...]:
        """The message for one call. Its outputs are freed before that is sent, so a death there is this case's."""
        try:
            returned = run(unpack(inputs))
            rounds = returned.outputs if isinstance(returned, Rounds) else {"": returned}
            return "returned", {words: pack(each) for words, each in rounds.items()}
        except Exception as error:
            return self._account_of(error)

    def _account_of(self, error: Exception) -> tuple[str, str, str]:
        """The message for it: a kind, the outcome and the text."""
        if isinstance(error, NotRun):
            return "raised", "not_run", str(error)
        if any(refusal.matches(error) for refusal in self._adapter.refusals):
            return "raised", "unsupported", _text(error)
        return "exhausted" if _ran_out(error) else "raised", "error", _text(error)


def _peak_mib() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / _RUSAGE_PER_MIB


def _ran_out(error: Exception) -> bool:
    """Of something that earlier cases may have leaked."""
    symptoms = ("bad_alloc", "out of memory", os.strerror(errno.ENOMEM), os.strerror(errno.EMFILE), "start new thread")
    return isinstance(error, MemoryError) or any(symptom in _text(error) for symptom in symptoms)


def _why_unavailable(subject: Any, error: Exception) -> str:
    if isinstance(error, Unavailable):
        return str(error)
    advice = registry.adapter_class(subject).install if isinstance(error, ImportError) else ""
    return f"{_text(error)}; {advice}" if advice else _text(error)


def _names(ops: Sequence[str] | None) -> tuple[str, ...] | None:
    return None if ops is None else tuple(map(str, ops))


def _text(error: BaseException) -> str:
    """The exception and its cause, which a runtime's own wrapper often hides."""
    text = f"{type(error).__name__}: {str(error).strip()}".removesuffix(": ")
    if error.__cause__ is not None and str(error.__cause__) not in text:
        text += f" (from {type(error.__cause__).__name__}: {str(error.__cause__).strip()})"
    half = _LONGEST_MESSAGE // 2
    return text if len(text) <= _LONGEST_MESSAGE else f"{text[:half]} ... {text[-half:]}"
