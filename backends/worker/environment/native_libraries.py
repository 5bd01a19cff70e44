"""The native libraries that this process has loaded, as Linux, macOS and Windows each list them.

`paths` gives their files. `fingerprint` is much quicker, and gives a value that changes when another is loaded.
"""

from __future__ import annotations

import ctypes
import os
import sys
from pathlib import Path

if sys.platform == "win32":
    _kernel32 = ctypes.WinDLL("kernel32")
    _MOST = 4096

    def fingerprint() -> tuple[int, ...]:
        handles, size = (ctypes.c_void_p * _MOST)(), ctypes.c_uint32()
        _kernel32.K32EnumProcessModules(ctypes.c_void_p(-1), handles, ctypes.sizeof(handles), ctypes.byref(size))
        return tuple(handles[: size.value // ctypes.sizeof(ctypes.c_void_p)])

    def paths() -> set[str]:
        name, found = ctypes.create_unicode_buffer(2**15), set()
        for handle in fingerprint():
            if _kernel32.GetModuleFileNameW(ctypes.c_void_p(handle), name, len(name)):
                found.add(str(Path(name.value)))
        return found

elif sys.platform == "darwin":
    _dyld = ctypes.CDLL(None)
    _dyld._dyld_get_image_name.restype = ctypes.c_char_p

    def fingerprint() -> int:
        return int(_dyld._dyld_image_count())

    def paths() -> set[str]:
        return {os.fsdecode(name) for name in map(_dyld._dyld_get_image_name, range(fingerprint())) if name}

else:

    def fingerprint() -> str:
        return _read_proc("statm").partition(" ")[0]  # a new library takes address space

    def paths() -> set[str]:
        rows = (line.split(maxsplit=5) for line in _read_proc("maps").splitlines())
        return {row[5] for row in rows if len(row) == 6 and "x" in row[1] and row[5].startswith("/")}


def _read_proc(name: str) -> str:
    """The text of a file in /proc/self. It is empty if there is none, or if the backend has used up all descriptors."""
    try:
        return os.fsdecode(Path("/proc/self", name).read_bytes())
    except OSError:
        return ""
