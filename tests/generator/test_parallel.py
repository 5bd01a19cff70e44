"""The pool of workers does not depend on the program that starts it."""

import subprocess
import sys

import pytest

SCRIPT = """
    import os
    from opconform.generator import parallel

    print("the script ran")
    parallel.cores = lambda: 2
    with parallel.parallel_map(8) as each:
        print([*each(abs, [-1, -2, -3])], "PYTHONSAFEPATH" in os.environ)
    """


@pytest.mark.slow
def test_workers_neither_rerun_the_callers_script_nor_import_from_its_folder(write, tmp_path):
    script = write("elsewhere/unguarded.py", SCRIPT)
    write("signal.py", "raise SystemExit('the working folder shadowed a module')")
    done = subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True, text=True)
    assert (done.stdout.splitlines(), done.stderr) == (["the script ran", "[1, 2, 3] False"], "")
