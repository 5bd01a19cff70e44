"""Compiling once the checks with which TVM begins each CPU kernel.

They test the kind, type and shape of every argument, and take LLVM longer than most kernels do. Kernels with the same
signature have the same ones. So each is built as two functions, its checks and the rest, and like checks are shared.
Every check still runs before every call. To be alike they lose their words, so a call that fails one goes to the
kernel as TVM builds it, for TVM's own error.
"""

from collections import OrderedDict
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

_KEPT = 1000  # each keeps its library alive
_PIPELINE = "opconform_checks_apart"
_BODY = "compute_scope"  # the attribute that marks what follows the checks
_EXPORTED = "__tvm_ffi_"  # before the name of a function in its library


class _Checks(NamedTuple):
    function: Any
    call: Callable[..., Any]


class CheckedKernels:
    def __init__(self, target: Any) -> None:
        import tvm
        import tvm_ffi

        self._tvm, self._ffi, self._target = tvm, tvm_ffi, target
        self._words = tvm.ir.StringImm("ValueError"), [tvm.ir.StringImm("a check of the arguments failed")]
        self._nothing = tvm.tirx.Evaluate(0)
        self._built: OrderedDict[int, _Checks] = OrderedDict()

    def build(self, kernels: Mapping[str, Any]) -> dict[str, Callable[..., Any]]:
        """What calls each of them, by its symbol."""
        checks: dict[str, Any] = {}
        lower, finish_host, finish_device = self._tvm.tirx.get_default_tir_pipeline(self._target)

        def finish(module: Any) -> Any:
            return self._take_checks(finish_host()(module), checks)

        self._tvm.tirx.register_tir_pipeline(_PIPELINE, lambda: (lower, lambda: finish, finish_device))
        library = self._tvm.tirx.build(self._tvm.IRModule(kernels), target=self._target, pipeline=_PIPELINE)
        calls = {symbol: library.get_function(symbol) for symbol in kernels}
        for symbol, check in self._shared(checks).items():
            calls[symbol] = self._joined(symbol, kernels[symbol], check, calls[symbol])
        return calls

    def _take_checks(self, module: Any, checks: dict[str, Any]) -> Any:
        """Returns the module without them. A kernel that asserts something in its body stays whole."""
        tirx, rest = self._tvm.tirx, module.clone()
        bare = tirx.transform.SkipAssert()(module)
        for name, function in module.functions.items():
            bodies: list[Any] = []
            head = self._without_body(function, bodies)
            if len(bodies) == 1 and not self._asserts(bodies[0]):
                rest[name] = bare[name]
                head = self._ffi.structural_map(head, (tirx.AssertStmt, self._without_words))
                checks[name.name_hint] = head.without_attr("global_symbol").without_attr("tirx.is_entry_func")
        return rest

    def _without_body(self, function: Any, bodies: list[Any]) -> Any:
        def cut(statement: Any) -> Any:
            if statement.attr_key != _BODY:
                return statement
            bodies.append(statement)
            return self._nothing

        return self._ffi.structural_map(function, (self._tvm.tirx.AttrStmt, cut), order="pre")

    def _asserts(self, statement: Any) -> bool:
        found: list[Any] = []
        self._ffi.structural_walk(statement, (self._tvm.tirx.AssertStmt, found.append))
        return bool(found)

    def _without_words(self, statement: Any) -> Any:
        return self._tvm.tirx.AssertStmt(statement.condition, *self._words)

    def _shared(self, checks: Mapping[str, Any]) -> dict[str, Callable[..., Any]]:
        digests = {
            symbol: self._ffi.structural_hash(function, map_free_vars=True) % 2**64
            for symbol, function in checks.items()
        }
        if new := {digest: checks[symbol] for symbol, digest in digests.items() if digest not in self._built}:
            named = {f"checks_{digest:x}": function for digest, function in new.items()}
            module = self._tvm.IRModule({n: f.with_attr("global_symbol", _EXPORTED + n) for n, f in named.items()})
            library = self._ffi.get_global_func("target.build.llvm")(module, self._target)
            for (digest, function), name in zip(new.items(), named, strict=True):
                self._built[digest] = _Checks(function, library.get_function(name))
        calls = {}
        for symbol, digest in digests.items():
            if not self._ffi.structural_equal(self._built[digest].function, checks[symbol], map_free_vars=True):
                raise LookupError(f"the checks of {symbol} have the digest of others")
            calls[symbol] = self._built[digest].call
            self._built.move_to_end(digest)
        while len(self._built) > _KEPT:
            self._built.popitem(last=False)
        return calls

    def _joined(self, symbol: str, kernel: Any, check: Any, rest: Any) -> Callable[..., Any]:
        def call(*arguments: Any) -> Any:
            try:
                check(*arguments)
            except Exception:
                whole = self._tvm.tirx.build(self._tvm.IRModule({symbol: kernel}), target=self._target)
                return whole.get_function(symbol)(*arguments)
            return rest(*arguments)

        return call
