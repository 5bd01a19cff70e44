"""The process in which a backend answers cases. It reports each step as it ends, for a death to be blamed on."""

from __future__ import annotations

import errno
import os
import resource
import signal
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import onnx

from opconform.backends import registry
from opconform.backends.adapter import Adapter, NotRun, Rounds, Runnable, SlowCompiler, Unavailable
from opconform.backends.carrying import Carrier
from opconform.backends.channel import Channel
from opconform.backends.forks import run_in_fork, run_steps_in_fork
from opconform.backends.identity import identity_of
from opconform.backends.log import forget_words
from opconform.backends.wire import pack, unpack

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


class _Server:
    def __init__(self, channel: Channel, adapter: Adapter, memory_mib: int, dtypes: Mapping[int, str]) -> None:
        self._channel, self._adapter, self._memory_mib = channel, adapter, memory_mib
        self._carrier = Carrier(dtypes)
        self._latest: tuple[bytes, Runnable] | None = None
        self._guarded = False

    def serve(self) -> None:
        while message := self._channel.receive():
            jobs, may_look_ahead, self._guarded = message
            if may_look_ahead and isinstance(self._adapter, SlowCompiler):
                self._answer_ahead(jobs, self._look_ahead(self._adapter, [model for model, _ in jobs]))
                continue
            self._tell("ready")
            for model, feeds in jobs:
                forget_words()  # a death's last words are those of this model alone
                loaded = None if self._is_latest(model) else self._load(model)
                is_apart = isinstance(self._adapter, SlowCompiler) and self._is_hazardous(loaded)
                (self._answer_apart if is_apart else self._answer)(model, loaded, feeds)

    def _answer(self, model: bytes, loaded: Any, feeds: list[Any]) -> None:
        if (run := self._compile(model, loaded, self._tell)) is not None:
            self._run(run, feeds)

    def _answer_apart(self, model: bytes, loaded: Any, feeds: list[Any]) -> None:
        """In a fork, which takes with it whatever damage the compilation does."""
        status, words = run_in_fork(partial(self._answer, model, loaded, feeds))
        if status:
            self._tell("perished", status, words)

    def _answer_ahead(self, jobs: Sequence[tuple[bytes, list[Any]]], loaded: dict[bytes, Any]) -> None:
        """Compiles all the models here, and answers in a fork, so that no case can take the compilations with it."""
        steps: list[Callable[[], None]] = []

        def tell_later(*message: Any) -> None:
            steps.append(partial(self._tell, *message))

        for model, feeds in jobs:
            steps.append(forget_words)
            if self._is_hazardous(loaded[model]):
                steps.append(partial(self._answer_apart, model, loaded[model], feeds))
            elif (run := self._compile(model, loaded[model], tell_later)) is not None:
                steps += [partial(self._run, run, [inputs]) for inputs in feeds]
            self._tell("busy")
        self._tell("ready")
        if self._guarded:  # each case makes a fork of its own
            for step in steps:
                step()
            return None
        while steps:
            finished, status, words = run_steps_in_fork(steps)
            if finished < len(steps) and status != -signal.SIGFPE:  # compiling may have damaged this process too
                return self._tell("perished", status, words)
            for step in steps[finished : finished + 1]:  # again, with no case before it
                self._in_own_fork(step)
            del steps[: finished + 1]
        return None

    def _tell(self, *message: Any) -> None:
        """The main process stops a runaway, but looks too seldom to see a brief peak. So every step ends here."""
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
            self._tell("loading", models.index(model))
            loaded[model] = self._load(model)
        self._tell("busy")
        sound = [each for each in loaded.values() if not (isinstance(each, Exception) or self._is_hazardous(each))]
        for _ in compiler.anticipate(sound):
            self._tell("busy")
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

    def _run(self, run: Runnable, feeds: list[Any]) -> None:
        for inputs in feeds:
            if self._guarded or self._adapter.corrupts_memory:
                self._in_own_fork(partial(self._run_case, run, inputs))
            elif not self._run_case(run, inputs) and self._adapter.fragile:
                break

    def _run_case(self, run: Runnable, inputs: Any) -> bool:
        """False after an error."""
        try:
            returned = run(unpack(inputs))
            rounds = returned.outputs if isinstance(returned, Rounds) else {"": returned}
            outputs = {words: pack(each) for words, each in rounds.items()}
        except Exception as error:
            kind, outcome, text = self._account_of(error)
            self._tell("fork_exhausted" if kind == "exhausted" and self._guarded else kind, outcome, text)
            return outcome != "error"
        self._tell("returned", outputs)
        return True

    def _in_own_fork(self, case: Callable[[], object]) -> None:
        """Its death leaves this process and its compilations as they were."""
        status, words = run_in_fork(case)
        if status:
            self._tell("died", status, words)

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
