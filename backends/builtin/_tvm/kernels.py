"""Compiling each of TVM's CPU kernels once, however many models call it.

Nearly all of a compilation is code generation, and half the kernels of a run repeat an earlier one: a model with an
initializer calls the kernel of the model without, and many operators lower to the same steps. So each model goes
through the pipeline by itself, and then finds its kernels by name among those built. Whatever goes wrong on
this route is tried again on the plain one, so that an error is always TVM's own, in its own words.

A run on the plain route takes about twice as long.
"""

import contextlib
import tempfile
from collections import OrderedDict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

_KEPT = 2000  # kernels. Each keeps its library alive.
_KEPT_FOR_FOLDING = 200
_PER_LIBRARY = 32  # kernels built ahead. A library costs about as much as a small kernel.

# Whether a kernel's tensors never overlap. TVM's LLVM code generator takes it for a whole library from the function
# whose name sorts last. It changes what is vectorized, and so what a shift past the width gives.
_NO_ALIAS = "tirx.noalias"


class _BuiltKernel(NamedTuple):
    """A kernel's source, by which a clash of digests is told, and its machine code."""

    function: Any
    built: Any  # what calls it, or for folding its library


class _Lowered(NamedTuple):
    """A module after the pipeline, taken apart."""

    source: Any  # kept alive, so that no other module gets its `id`
    shell: Any  # with its kernels taken out, and called by name
    kernels: dict[str, Any]  # by a name that holds their digest


class SharedKernels:
    """Compiles modules for one target, and keeps the kernels that it has built for them."""

    def __init__(self, target: Any, *, fusing: bool) -> None:
        import tvm
        import tvm_ffi

        self._tvm, self._ffi, self._target = tvm, tvm_ffi, target
        self._pipeline = tvm.relax.get_default_pipeline(target) if fusing else tvm.relax.get_pipeline("default")
        self._built: OrderedDict[str, _BuiltKernel] = OrderedDict()
        self._ahead: dict[int, _Lowered] = {}
        self._folding: OrderedDict[int, _BuiltKernel] = OrderedDict()

    def build_ahead(self, modules: Iterable[Any]) -> Iterator[None]:
        """Puts several modules' kernels in one library, which saves an eighth of a run. Yields after each step."""
        self._ahead.clear()
        waiting: dict[str, Any] = {}
        for module in modules:
            with contextlib.suppress(Exception):
                lowered = self._ahead[id(module)] = self._lower(module)
                waiting |= self._missing(lowered)
            if len(waiting) >= _PER_LIBRARY:
                self._try_to_build(waiting)
                waiting = {}
            yield
        self._try_to_build(waiting)

    def compile(self, module: Any) -> Any:
        """What `compile_alone` gives, but for the kernels' names."""
        try:
            return self._link(self._ahead.pop(id(module)) if id(module) in self._ahead else self._lower(module))
        except Exception:
            return self.compile_alone(module)

    def compile_alone(self, module: Any) -> Any:
        """The plain route, which TVM's users take."""
        return self._tvm.compile(module, target=self._target, relax_pipeline=self._pipeline)

    def _lower(self, module: Any) -> _Lowered:
        """Runs the pipeline, and takes the kernels out of its result."""
        self._ffi.register_global_func("tirx.build", self._build_for_folding, override=True)
        try:
            with self._target:
                lowered = self._pipeline(module)
        finally:
            self._ffi.register_global_func("tirx.build", self._tvm.tirx.build, override=True)
        shell, kernels = lowered.clone(), {}
        for name, function in self._kernels_of(lowered).items():
            digest = self._ffi.structural_hash(function.without_attr("global_symbol")) % 2**64
            symbol = f"{name.name_hint.rstrip('0123456789')}_{digest:x}"
            kernels[symbol] = function.with_attr("global_symbol", symbol)
            shell[name] = self._tvm.relax.ExternFunc(symbol)
        return _Lowered(module, shell, kernels)

    def _kernels_of(self, module: Any) -> dict[Any, Any]:
        """The module's kernels, each as it would be compiled in this module's own library."""
        found = {name: each for name, each in module.functions.items() if isinstance(each, self._tvm.tirx.PrimFunc)}
        if not found:
            return found
        last = found[max(found, key=lambda name: str(name.name_hint))]
        return {name: each.with_attr(_NO_ALIAS, _has_no_alias(last)) for name, each in found.items()}

    def _build_for_folding(self, function: Any, target: Any) -> Any:
        """Keeps the kernels with which the fusing pipeline folds constants. TVM would build them again for each model.

        That saves a fifth of the time for the patterns that have constants.
        """
        key = hash((self._ffi.structural_hash(function), str(target)))
        if key not in self._folding or not self._ffi.structural_equal(self._folding[key].function, function):
            self._folding[key] = _BuiltKernel(function, self._tvm.tirx.build(function, target))
        self._folding.move_to_end(key)
        if len(self._folding) > _KEPT_FOR_FOLDING:
            self._folding.popitem(last=False)
        return self._folding[key].built

    def _missing(self, lowered: _Lowered) -> dict[str, Any]:
        return {symbol: function for symbol, function in lowered.kernels.items() if symbol not in self._built}

    def _try_to_build(self, kernels: dict[str, Any]) -> None:
        """Builds the kernels, by halves if that fails. `compile` then meets the one that fails by itself."""
        try:
            self._build(kernels)
        except Exception:
            symbols, half = list(kernels), len(kernels) // 2
            for part in (symbols[:half], symbols[half:]) if half > 1 else ():
                self._try_to_build({symbol: kernels[symbol] for symbol in part})

    def _build(self, kernels: dict[str, Any]) -> None:
        """Builds one library for the kernels whose tensors may overlap, and one for the others."""
        for no_alias in (True, False):
            if alike := {symbol: each for symbol, each in kernels.items() if _has_no_alias(each) == no_alias}:
                library = self._tvm.tirx.build(self._tvm.IRModule(alike), target=self._target)
                self._built |= {
                    symbol: _BuiltKernel(each, library.get_function(symbol)) for symbol, each in alike.items()
                }

    def _link(self, lowered: _Lowered) -> Any:
        """Compiles the shell, and registers its kernels under the names by which it calls them."""
        self._build(self._missing(lowered))
        executable = self._tvm.compile(lowered.shell, target=self._target, relax_pipeline=None)
        if [each.kind for each in executable.mod.imports] != ["c"]:
            raise LookupError("it brings code that is not among its kernels")
        executable.mod.clear_imports()  # the empty C file that TVM gives a module without kernels
        if not lowered.kernels:
            return self._saved_and_loaded(executable)
        for symbol, function in lowered.kernels.items():
            if not self._ffi.structural_equal(self._built[symbol].function, function):
                raise LookupError(f"two kernels have the digest of {symbol}")
            self._ffi.register_global_func(symbol, self._built[symbol].built, override=True)
            self._built.move_to_end(symbol)
        while len(self._built) > _KEPT:
            oldest, _ = self._built.popitem(last=False)
            if self._ffi.get_global_func(oldest, allow_missing=True) is not None:
                self._ffi.remove_global_func(oldest)
        return executable

    def _saved_and_loaded(self, executable: Any) -> Any:
        """TVM exports a model without kernels, and loads it again. Without its empty C file that needs no linker."""
        with tempfile.TemporaryDirectory() as folder:
            executable.mod.write_to_file(file := f"{folder}/model.bin")
            return self._tvm.runtime.Executable(self._ffi.get_global_func("relax.ExecutableLoadFromFile")(file))


def _has_no_alias(kernel: Any) -> bool:
    return bool(kernel.attrs.get(_NO_ALIAS, False))
