"""The worker: the process in which an adapter loads, compiles and runs models. messages.py has its protocol."""

from __future__ import annotations

import gc
import os
import signal
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import onnx

from opconform.backends import registry
from opconform.backends.adapter import Adapter, Crashed, Hazard, NotRun, Runnable, SlowCompiler
from opconform.backends.maps import passes_maps
from opconform.backends.worker import messages
from opconform.backends.worker.calls import Caller
from opconform.backends.worker.channel import Channel
from opconform.backends.worker.environment.dtype_support import lacking_types, require_types
from opconform.backends.worker.environment.identity import identity_of
from opconform.backends.worker.environment.loaded_code import LOADED
from opconform.backends.worker.errors import failure_of_step, failure_to_start
from opconform.backends.worker.forks import has_other_threads, run_steps_in_fork
from opconform.backends.worker.log import forget_printed
from opconform.backends.worker.memory import peak_mib
from opconform.backends.worker.messages import Batch, Compiled, Died, Message, Preparing, Raised, handling_of
from opconform.backends.worker.poison import poison
from opconform.backends.worker.saved_model import SavedModel
from opconform.backends.worker.wire import Packed


def serve(channel: Channel, backend: Any, scratch: Path, *, can_fork: bool) -> None:
    """A worker's main function. `backend` is what the registry found, or the exception that it raised.

    `scratch` is a folder, not yet made, that is removed when the worker ends. A worker that cannot fork takes every
    step itself, and asks to be replaced after a model that may have damaged it.
    """
    if (kind := registry.adapter_class(backend)).needs_scratch_dir or kind.needs_temp_dir:
        scratch.mkdir(0o700)
        os.environ["TMPDIR"] = tempfile.tempdir = str(scratch)
    if kind.needs_scratch_dir:
        os.chdir(scratch)
    setup = channel.receive()
    assert isinstance(setup, messages.Setup)
    Adapter.time_limit = setup.seconds
    try:
        if isinstance(backend, Exception):
            raise backend
        adapter = registry.instantiate(backend, setup.options)
    except Exception as error:
        return channel.send(failure_to_start(error, registry.adapter_class(backend).install))
    if (peak := peak_mib()) > setup.memory_mib:
        reason = f"it takes {peak:.0f} MiB before its first case; raise --worker-memory"
        return channel.send(messages.CannotStart(reason))
    can_fork = can_fork and (not isinstance(adapter, SlowCompiler) or adapter.can_fork)
    identity = identity_of(adapter, is_known=setup.is_known)
    channel.send(replace(identity, forks_for_invalid=can_fork and isinstance(adapter, SlowCompiler)))
    return _Worker(channel, adapter, setup, scratch, can_fork).serve()


class _LoadedModel(NamedTuple):
    """A model after the adapter's `load`."""

    data: bytes
    value: Any = None  # what `load` returned
    hazards: Hazard = Hazard.NONE
    failure: Message | None = None  # if `load` raised
    saved: SavedModel | None = None  # its files, if it was opened with external data


class _PreparedModel(NamedTuple):
    """A model after the adapter's `compile`."""

    loaded: _LoadedModel
    run: Runnable
    optimized_ops: tuple[str, ...] | None


class _Step(NamedTuple):
    """A piece of the work on a batch, which the worker may take itself or leave to a fork."""

    take: Callable[[], object]
    is_call: bool = False  # it calls the model, and ends with that case's one answer
    forks_itself: bool = False  # so it is taken in the worker, which no other case's call has damaged


class _Worker:
    """Answers batches until the main process goes."""

    def __init__(
        self, channel: Channel, adapter: Adapter, setup: messages.Setup, scratch: Path, can_fork: bool
    ) -> None:
        self._channel, self._adapter, self._memory_mib = channel, adapter, setup.memory_mib
        self._scratch, self._can_fork = scratch, can_fork
        self._is_slow_compiler = can_fork and isinstance(adapter, SlowCompiler)  # all that is done for one needs forks
        # The hazards that a fork takes with it. Only a slow compiler promises that it can compile in one.
        self._left_to_forks = Hazard.RUNNING if can_fork else Hazard.NONE
        if self._is_slow_compiler:
            self._left_to_forks |= Hazard.COMPILING
        self._lacking_types = lacking_types(setup.dtypes)
        self._latest: _PreparedModel | None = None  # kept, since neighbouring rows may differ only in their inputs
        self._has_called_latest = False  # in this process, and not in a fork
        self._guarded = False
        self._calls_in_fork: int | None = None  # how many this process has made, if it is a guarded worker's fork

    def serve(self) -> None:
        while True:
            request = self._channel.receive()
            if not isinstance(request, Batch):
                self._release()
                continue
            self._guarded = request.guarded and self._can_fork
            poison(request.poisoned)
            if request.may_look_ahead and self._can_fork and isinstance(self._adapter, SlowCompiler):
                self._answer_ahead(request, self._adapter)
            else:
                self._answer_in_turn(request)

    def _release(self) -> None:
        """Drops the last prepared model, as the next model would have, so that a crash in freeing it is seen."""
        forget_printed()
        self._latest, self._has_called_latest = None, False
        gc.collect()
        try:
            self._adapter.release()
        except Crashed as error:
            return self._tell(self._failure(error, None))
        return self._tell(messages.Released())

    def _answer_in_turn(self, batch: Batch) -> None:
        """Loads, compiles and runs each model before it looks at the next."""
        self._tell(messages.Ready(self._has_called_latest))
        for data, neighbours in groupby(batch.models, key=lambda each: each[0]):
            forget_printed()
            rows = [feeds for _, feeds in neighbours]
            if self._is_slow_compiler and handling_of(data).invalid:
                for feeds in rows:
                    self._answer_invalid(data, feeds)
                continue
            model = self._latest.loaded if self._latest and self._latest.loaded.data == data else self._load(data)
            if Hazard.COMPILING in model.hazards & self._left_to_forks:
                self._answer_in_fork(model, rows)
            else:
                self._answer(model, rows)

    def _answer_ahead(self, batch: Batch, compiler: SlowCompiler) -> None:
        """Compiles all the models here, and answers in a fork, so that a crash does not lose the compilations."""
        models: dict[bytes, _LoadedModel] = {}
        for position, (data, _) in enumerate(batch.models):
            if data not in models and not handling_of(data).invalid:
                forget_printed()
                self._tell(Preparing("load", position))
                models[data] = self._load(data)
        self._tell(Preparing("compile", None))
        harmless = [each for each in models.values() if not each.failure and Hazard.COMPILING not in each.hazards]
        for _ in compiler.anticipate([each.value for each in harmless]):
            self._tell(Preparing("compile", None))
        steps: list[_Step] = []

        def tell_later(message: Message) -> None:
            steps.append(self._telling(message))

        for position, (data, feeds) in enumerate(batch.models):
            forget_printed()
            self._tell(Preparing("compile", position))
            if handling_of(data).invalid:
                steps.append(_Step(partial(self._answer_invalid, data, feeds), forks_itself=True))
            elif Hazard.COMPILING in models[data].hazards:
                steps.append(_Step(partial(self._answer_in_fork, models[data], [feeds])))
            elif prepared := self._compile(models[data], tell_later):
                steps += self._calls(prepared, feeds)
        self._tell(messages.Ready(self._has_called_latest))
        for forks_itself, stretch in groupby(steps, key=lambda step: step.forks_itself):
            if forks_itself:
                for step in stretch:
                    step.take()
            else:
                self._take_in_forks(list(stretch))

    def _answer(self, model: _LoadedModel, rows: Sequence[list[Packed]]) -> None:
        """Compiles a model and calls it. `rows` has the calls of each neighbour in the batch that has this model."""
        first, *others = rows
        if (prepared := self._compile(model, self._tell)) is None:
            for feeds in others:
                self._answer(self._load(model.data), [feeds])
            return
        steps = self._calls(prepared, first)
        for feeds in others:
            steps += [self._telling(Compiled(True, prepared.optimized_ops)), *self._calls(prepared, feeds)]
        if self._guarded or Hazard.RUNNING in model.hazards & self._left_to_forks:
            self._take_in_forks(steps)
        else:
            self._has_called_latest = True
            for step in steps:
                step.take()

    def _answer_in_fork(self, model: _LoadedModel, rows: Sequence[list[Packed]]) -> None:
        """Compiles and calls the model in a fork, so that the compilation cannot damage the worker."""
        self._take_in_forks([_Step(partial(self._answer, model, rows))])

    def _answer_invalid(self, data: bytes, feeds: list[Packed]) -> None:
        """Loads, compiles and runs an invalid model in a fork, so that it cannot damage the worker.

        Damaged memory may kill the fork even after it has answered, so its end is always reported.
        """

        def answer() -> None:
            self._guarded = False
            self._answer(self._load(data), [feeds])

        finished, exited = run_steps_in_fork(forget_printed, [answer], on_new_thread=has_other_threads())
        self._tell(messages.Released() if finished and not exited.status else Died(exited, "fresh fork"))

    def _take_in_forks(self, steps: list[_Step]) -> None:
        """Takes all the steps in one fork, so that a model's later calls meet what its earlier ones left.

        A guarded worker outlives the death of a call, and a slow compiler outlives an arithmetic trap. Such a death
        counts only in a fork that has made no other call, so otherwise a new fork begins with the same call.
        """
        self._has_called_latest = False
        while steps:
            takes, has_pool = [step.take for step in steps], self._is_slow_compiler and has_other_threads()
            finished, exited = run_steps_in_fork(self._enter_fork, takes, on_new_thread=has_pool)
            if finished == len(steps) and not exited.status:
                return
            is_trap = self._is_slow_compiler and exited.status == -signal.SIGFPE
            died_in_call = finished < len(steps) and steps[finished].is_call
            if not (died_in_call and (self._guarded or is_trap)):
                self._tell(Died(exited, "worker"))  # compiling may have damaged this process too
                return
            if any(step.is_call for step in steps[:finished]):
                self._tell(Died(exited, "used fork"))
                steps = steps[finished:]
            else:
                self._tell(Died(exited, "fresh fork"))
                steps = steps[finished + 1 :]

    def _enter_fork(self) -> None:
        self._calls_in_fork = 0 if self._guarded else None

    def _load(self, data: bytes) -> _LoadedModel:
        handling, saved = handling_of(data), None
        try:
            proto = onnx.ModelProto.FromString(data)
            if self._lacking_types:
                require_types(proto, self._lacking_types)
            if handling.overridden and not self._adapter.overrides_initializers:
                raise NotRun("the case feeds an initializer, and this backend does not set `overrides_initializers`")
            if not self._adapter.takes_maps and passes_maps(proto):
                raise NotRun("the model takes or returns a map, and this backend does not set `takes_maps`")
            if handling.external_data:
                saved = SavedModel(data, self._scratch)
                value = self._adapter.load_file(saved.path)
            elif isinstance(data, messages.ModelFile):
                value = self._adapter.load_file(Path(data.path))
            else:
                value = self._adapter.load(proto)
            return _LoadedModel(data, value, self._adapter.hazards(value), saved=saved)
        except Exception as error:
            return _LoadedModel(data, failure=self._failure(error, saved))

    def _failure(self, error: Exception, saved: SavedModel | None, *, spoils_worker: bool = False) -> Message:
        failure = failure_of_step(error, self._adapter.refusals, spoils_worker=spoils_worker)
        if saved and isinstance(failure, Raised):
            failure.text = saved.without_folder(failure.text)
        return failure

    def _compile(self, model: _LoadedModel, tell: Callable[[Message], None]) -> _PreparedModel | None:
        """Reports the stages `load` and `compile` through `tell`. Returns None if either has failed."""
        adapter = self._adapter
        if self._latest and self._latest.loaded.data == model.data:
            tell(Compiled(True, self._latest.optimized_ops))
            return self._latest
        self._latest = None
        if model.failure:
            tell(model.failure)
            return None
        damage = model.hazards & (Hazard.COMPILING | Hazard.RUNNING) & ~self._left_to_forks
        tell(messages.Loaded(spoils_worker=bool(damage)))
        try:
            adapter.optimized_ops = None
            run = adapter.compile(model.value)
            if not callable(run):
                raise TypeError(f"compiling gave {type(run).__name__}, which cannot be called")
        except Exception as error:
            tell(self._failure(error, model.saved, spoils_worker=Hazard.COMPILE_ERROR in model.hazards))
            return None
        self._latest = _PreparedModel(model, run, _names(adapter.optimized_ops))
        tell(Compiled(bool(adapter.reused), self._latest.optimized_ops))
        return self._latest

    def _calls(self, model: _PreparedModel, feeds: list[Packed]) -> list[_Step]:
        call = partial(self._call, model, Caller(model.run))
        return [
            _Step(partial(call, inputs, at == len(feeds)), is_call=True) for at, inputs in enumerate(feeds, start=1)
        ]

    def _call(self, model: _PreparedModel, caller: Caller, inputs: Packed, is_last_of_row: bool) -> None:
        """Answers one case. Only a row whose cases are called several times holds outputs from one call to the next."""
        forget_printed()
        runs = handling_of(model.loaded.data).runs
        answer: Message
        try:
            for number in range(1, runs):
                self._tell(messages.Repeating(caller.call(inputs, number, hold=True)))
            answer = caller.call(inputs, runs, hold=runs > 1 and not is_last_of_row)
        except Exception as error:
            spoils_worker = Hazard.RUN_ERROR in model.loaded.hazards
            answer = self._failure(error, model.loaded.saved, spoils_worker=spoils_worker)
        if self._calls_in_fork is not None:
            self._calls_in_fork += 1
            if isinstance(answer, Died) and self._calls_in_fork > 1:
                self._tell(Died(answer.cause, "used fork"))
                raise SystemExit(1)  # so that a new fork tries the call alone
            if isinstance(answer, Died):
                answer = Died(answer.cause, "fresh fork")
        self._tell(answer)

    def _telling(self, message: Message) -> _Step:
        return _Step(partial(self._tell, message))

    def _tell(self, message: Message) -> None:
        """Sends the message that ends a step, or OverMemory, since the main process may miss a brief peak."""
        if files := LOADED.since_last():
            self._channel.send(messages.CodeLoaded(files))
        self._channel.send(messages.OverMemory() if peak_mib() > self._memory_mib else message)


def _names(ops: Sequence[str] | None) -> tuple[str, ...] | None:
    return None if ops is None else tuple(map(str, ops))
