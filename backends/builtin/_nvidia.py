"""What NVIDIA's driver says of itself."""

import ctypes
import os

_LONGEST_VERSION = 80  # NVML's own limit


def driver_version() -> str:
    """The driver's version, or nothing where its management library is missing, as on a Jetson."""
    try:
        library = ctypes.CDLL("nvml.dll" if os.name == "nt" else "libnvidia-ml.so.1")
    except OSError:
        return ""
    version = ctypes.create_string_buffer(_LONGEST_VERSION)
    if library.nvmlInit_v2() == 0:
        library.nvmlSystemGetDriverVersion(version, _LONGEST_VERSION)
        library.nvmlShutdown()
    return version.value.decode()
