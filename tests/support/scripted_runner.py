"""A runner that starts quickly, returns its first input, and misbehaves when it is told to.

A model tells it by holding `<STAGE:TRICK>` anywhere in its bytes, and the command by the argument `STAGE:TRICK`.
The argument `features=N` gives its features.
"""

import os
import re
import select
import signal
import struct
import sys
import time
from pathlib import Path


def number(value):
    return struct.pack("<Q", value)


def sized(data):
    return number(len(data)) + data


def message(tag, body=b""):
    return tag + sized(body) + tag


def failure(kind, name=b"AcmeError", text=b"no kernel"):
    return message(b"FAIL", number(kind) + sized(name) + sized(text))


def info(protocol=1, name=b"toy"):
    features = next((int(word[9:]) for word in sys.argv if word.startswith("features=")), 0)
    texts = [name, b"1.0", b"CPU", os.environ.get("BUILD", "").encode()]
    return message(b"INFO", number(protocol) + number(features) + b"".join(map(sized, texts)))


def string(text):
    return message(b"OUTS", number(1) + number(1) + number(8) + number(0) + sized(sized(text.encode())))


def die(how=signal.SIGSEGV):
    print("last words", file=sys.stderr, flush=True)
    os.kill(os.getpid(), how)


def stall(reply):
    """While the folder STALLS has files, takes one away and waits for the end of the input."""
    if not (left := list(Path(os.environ["STALLS"]).iterdir())):
        return reply
    left[0].unlink()
    select.select([0], [], [])
    return sys.exit()


def die_leaving_a_child(reply):
    if os.fork() == 0:
        time.sleep(3)
        os._exit(0)
    die()


TRICKS = {
    "error": lambda reply: failure(1),
    "refuse": lambda reply: failure(2),
    "skip": lambda reply: failure(3),
    "segv": lambda reply: die(),
    "exit": lambda reply: sys.exit(3),
    "orphan": die_leaving_a_child,
    "hang": lambda reply: time.sleep(600),
    "stall": stall,
    "print": lambda reply: b"hi\n",
    "print_inside": lambda reply: reply[:-5] + b"debug" + reply[-5:],
    "print_after": lambda reply: reply + b"done!\n",
    "huge": lambda reply: reply[:4] + number(2**40),
    "short": lambda reply: reply[:-6],
    "cut": lambda reply: (os.write(1, reply[:-6]), sys.exit()),
    "other_tag": lambda reply: info(),
    "longer": lambda reply: message(reply[:4], reply[12:-4] + b"more"),
    "odd_kind": lambda reply: failure(9),
    "odd_class": lambda reply: failure(1, b"\x1b[2J"),
    "newer": lambda reply: info(protocol=2),
    "nameless": lambda reply: info(name=b""),
    "pid": lambda reply: string(str(os.getpid())),
    "place": lambda reply: string(f"{Path.cwd()}|{os.environ['TMPDIR']}|{os.environ['MALLOC_PERTURB_']}"),
}

model = b""
while head := sys.stdin.buffer.read(12):
    tag, body = head[:4], sys.stdin.buffer.read(struct.unpack("<Q", head[4:])[0] + 4)[:-4]
    reply = info() if tag == b"HELO" else message(b"DONE")
    if tag == b"LOAD":
        model = body
    elif tag == b"CALL":
        reply = message(b"OUTS", number(1) + body[16 + body[8] :])
    told = model + b"".join(b"<%s>" % os.fsencode(word) for word in sys.argv)
    if trick := re.search(rb"<%s:(\w+)>" % tag, told):
        reply = TRICKS[trick[1].decode()](reply)
    sys.stdout.buffer.write(reply)
    sys.stdout.buffer.flush()
