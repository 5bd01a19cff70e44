"""Apache TVM on an NVIDIA GPU. With `arch=sm_90` or the like it only compiles, and needs no GPU."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar, NoReturn

from opconform.backends.adapter import NotRun, Runnable, Unavailable
from opconform.backends.builtin._nvidia import driver_version
from opconform.backends.builtin._tvm.base import Tvm, TvmModel

_PROBE = 'extern "C" __global__ void probe() {}'


class TvmCuda(Tvm):
    """Runs on the first CUDA device. It is no SlowCompiler, since a process that uses CUDA cannot fork."""

    options: ClassVar[Mapping[str, tuple[str, ...]]] = {**Tvm.options, "arch": ()}
    install = "install it with `pip install 'apache-tvm[cuda]'`"
    fragile = True  # a CUDA fault stays with its process
    by_name_only = "its expectations do not cover the patterns"

    def __init__(self, settings: Mapping[str, str]) -> None:
        super().__init__(settings)
        tvm, arch = self._tvm, settings["arch"]
        if arch:
            self._gpu, self.device = None, f"none (compiling for {arch})"
            self._target = tvm.target.Target({"kind": "cuda", "arch": arch}, host="llvm")
        elif tvm.cuda().exist:
            self._gpu = tvm.cuda()
            self._gpu.sync()  # starts the driver, which has to be up to give the card's name
            self.device, self.driver = self._gpu.device_name, driver_version()
            self._target = tvm.target.Target(tvm.target.Target.from_device(self._gpu), host="llvm")
        else:
            raise Unavailable("no CUDA device was found; it needs an NVIDIA GPU and its driver")
        self._check_compiler()

    @property
    def target(self) -> Any:
        return self._target

    def _check_compiler(self) -> None:
        """Raises Unavailable without a CUDA toolkit, whose absence would otherwise be blamed on TVM for every model."""
        try:
            with self._target:
                self._tvm.get_global_func("tvm_callback_cuda_compile")(_PROBE)
        except Exception as error:
            raise Unavailable(
                f"TVM cannot compile CUDA here ({' '.join(str(error).split())[:300]}); "
                "it needs the CUDA toolkit, with NVRTC and `pip install 'apache-tvm[cuda]'`, "
                "or with TVM_CUDA_COMPILE_MODE=nvcc set"
            ) from None

    @classmethod
    def hardware_present(cls) -> bool:
        return any(Path("/dev").glob("nvidia[0-9]*"))

    def runnable(self, loaded: TvmModel) -> Runnable:
        if self._gpu is not None:
            return self.on_device(loaded, self._gpu)
        self.executable(loaded)
        return _compiled_only


def _compiled_only(_inputs: object) -> NoReturn:
    raise NotRun("it compiled; with the option `arch` nothing is run")
