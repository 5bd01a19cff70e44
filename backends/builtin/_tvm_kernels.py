"""Compiling each of TVM's kernels once, however many models call it.

Nearly all of a compilation is code generation, and half the kernels of a run repeat an earlier one: a model with an
initializer calls the kernel of the model without, and many operators lower to the same steps. So each model goes
through its own default pipeline, and is then linked with the libraries that already hold its kernels.
"""

from collections import OrderedDict
from typing import Any, NamedTuple

_KEPT = 300  # kernels. Each keeps its library alive, at about 2.5 MB.


class _Kernel(NamedTuple):
    function: Any
    library: Any


class Kernels:
    def __init__(self) -> None:
        self._built: OrderedDict[str, _Kernel] = OrderedDict()

    def compile(self, module: Any, target: Any) -> Any:
        """What `tvm.compile(module, target)` gives, but for the kernels' names."""
        import tvm

        is_gpu = "gpu" in target.keys
        pipeline = tvm.relax.get_default_pipeline(target) if is_gpu else tvm.relax.get_pipeline("default")
        with target:
            lowered = pipeline(module)
        try:
            return self._link(lowered, target)
        except Exception:  # the error is then TVM's own, in its own words
            return tvm.compile(module, target=target)

    def _link(self, lowered: Any, target: Any) -> Any:
        import tvm
        import tvm_ffi

        shell, needed = lowered.clone(), {}
        for name, function in lowered.functions.items():
            if isinstance(function, tvm.tirx.PrimFunc):
                digest = tvm_ffi.structural_hash(function.without_attr("global_symbol")) % 2**64
                symbol = f"{name.name_hint.rstrip('0123456789')}_{digest:x}"
                needed[symbol] = function.with_attr("global_symbol", symbol)
                shell[name] = tvm.relax.ExternFunc(symbol)
        executable = tvm.compile(shell, target=target, relax_pipeline=None)
        if not needed:
            return executable
        if missing := {symbol: function for symbol, function in needed.items() if symbol not in self._built}:
            library = tvm.tirx.build(tvm.IRModule(missing, attrs=lowered.attrs), target=target)
            library.get_function(next(iter(missing)))  # a kernel that cannot be loaded would spoil its neighbours
            self._built.update({symbol: _Kernel(function, library) for symbol, function in missing.items()})
        executable.mod.clear_imports()  # the empty library that TVM gives a module without kernels
        for symbol, function in needed.items():
            if not tvm_ffi.structural_equal(self._built[symbol].function, function):
                raise LookupError(f"two kernels have the digest of {symbol}")
            executable.mod.import_module(self._built[symbol].library)
            self._built.move_to_end(symbol)
        while len(self._built) > _KEPT:
            self._built.popitem(last=False)
        return executable
