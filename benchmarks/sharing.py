"""What sharing compilations and kernels between models saves on tvm-llvm, as a ratio in one run."""

import subprocess
import sys
import time

OPERATORS = ("Neg", "Exp", "Add", "Less", "Relu", "Softmax", "Concat")


def measure(share: str) -> float:
    command = [sys.executable, "-m", "opconform.cli", "run", f"--backend=tvm-llvm:share={share}"]
    started = time.perf_counter()
    done = subprocess.run(
        [*command, *(f"--case={op}-*" for op in OPERATORS)], capture_output=True, text=True, check=True
    )
    seconds = time.perf_counter() - started
    print(f"share={share}: {seconds:.1f} s, {done.stdout.split()[-1]} compilations")
    return seconds


if __name__ == "__main__":
    print(f"sharing is {measure('off') / measure('on'):.1f} times as fast on {', '.join(OPERATORS)}")
