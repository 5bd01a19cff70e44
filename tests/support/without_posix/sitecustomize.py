"""With this folder on PYTHONPATH, every Python process lacks what Windows lacks, as far as Linux can be made to.

The names are gone, /proc and /dev/fd cannot be opened, no descriptor can be passed, and a file that is open cannot be
renamed or removed. The libraries that have a Windows version of their own keep what they need.
"""

import contextlib
import os
import select
import signal
import socket
import subprocess
import sys
import types
from multiprocessing import popen_fork

import psutil

REMOVED = {
    os: "fork forkpty killpg setpgid setsid getpgid waitid wait4 set_blocking memfd_create mkfifo "
    "sched_getaffinity sysconf O_ACCMODE O_NONBLOCK",
    signal: "SIGKILL SIGHUP SIGCHLD SIGALRM SIGSTOP SIGPIPE SIGQUIT SIGUSR1 alarm setitimer",
    select: "poll epoll",
    socket: "send_fds recv_fds",
}
PROC = psutil.PROCFS_PATH = "/./proc"

for module, names in REMOVED.items():
    whole = types.ModuleType(module.__name__)
    vars(whole).update(vars(module))
    for user in (psutil, psutil._pslinux, psutil._psposix, subprocess, subprocess.selectors, popen_fork):
        if vars(user).get(module.__name__) is module:
            setattr(user, module.__name__, whole)
    for name in names.split():
        delattr(module, name)
sys.modules.update(dict.fromkeys(["fcntl", "resource", "termios", "pty"]))


def open_files():
    for number in os.listdir(f"{PROC}/self/fd"):  # noqa: PTH208
        with contextlib.suppress(OSError):
            yield os.readlink(f"{PROC}/self/fd/{number}")  # noqa: PTH115


def refuse(event, arguments):
    if event == "open" and str(arguments[0]).startswith(("/proc/", "/dev/fd/")):
        if sys._getframe(1).f_globals["__name__"] != "threadpoolctl":
            raise FileNotFoundError(2, "No such file or directory", arguments[0])
    elif event in ("os.rename", "os.remove"):
        files = {os.path.realpath(path) for path in arguments[: 2 if event == "os.rename" else 1]}
        if not files.isdisjoint(open_files()) and sys._getframe(1).f_globals["__name__"].startswith(("pathlib", "opc")):
            raise PermissionError(13, "The file is being used", arguments[0])
    elif event == "subprocess.Popen" and sys._getframe(1).f_locals["pass_fds"]:
        raise ValueError("pass_fds is not supported")


sys.addaudithook(refuse)
