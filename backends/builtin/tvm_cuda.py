"""Apache TVM on an NVIDIA GPU. With `arch=sm_90` or the like it only compiles, and needs no GPU."""

from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar

from opconform.backends.adapter import Unavailable
from opconform.backends.builtin._nvidia import driver_version
from opconform.backends.builtin._tvm.base import Tvm
from opconform.backends.builtin._tvm.targets import parse_target

_PROBE = 'extern "C" __global__ void probe() {}'


class TvmCuda(Tvm):
    """Runs on the first CUDA device. It is no SlowCompiler, since a process that uses CUDA cannot fork."""

    options: ClassVar[Mapping[str, tuple[str, ...]]] = {**Tvm.options, "arch": ()}
    kind = "cuda"
    install = "install it with `pip install 'apache-tvm[cuda]'`"
    fragile = True  # a CUDA fault stays with its process
    by_name_only = "its expectations do not cover the patterns"

    def __init__(self, settings: Mapping[str, str]) -> None:
        super().__init__(settings)
        tvm, arch = self._tvm, settings["arch"]
        if settings["target"] or settings["rpc"] or settings["tracker"]:
            if arch or not settings["target"]:
                raise Unavailable('name the GPU in the target alone, as in target={"kind":"cuda","arch":"sm_87"}')
            self.aim_at(parse_target(settings["target"]))
            self.driver = driver_version() if self.target.kind.name == self.kind and not self.is_linked else ""
            return
        if arch:
            self.device = f"none (compiling for {arch})"
            target = tvm.target.Target({"kind": "cuda", "arch": arch}, host="llvm")
            self.aim_at(target, compile_only="with the option `arch` nothing is run")
        elif (gpu := tvm.cuda()).exist:
            gpu.sync()  # starts the driver, which has to be up to give the card's name
            self.device, self.driver = gpu.device_name, driver_version()
            self.aim_at(tvm.target.Target(tvm.target.Target.from_device(gpu), host="llvm"))
        else:
            raise Unavailable("no CUDA device was found; it needs an NVIDIA GPU and its driver")
        self._check_compiler()

    def _check_compiler(self) -> None:
        """Raises Unavailable without a CUDA toolkit, whose absence would otherwise be blamed on TVM for every model."""
        try:
            with self.target:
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
