"""The script that starts a keeper or a spawned worker, in our own Python or in one that has never heard of us."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 9):  # noqa: UP036 - it may be any Python
        sys.exit("a worker needs Python 3.9 or newer, and this is " + sys.version.split()[0])
    if not getattr(sys.flags, "safe_path", False):
        del sys.path[0]  # this folder, whose modules would hide a backend's own

    import importlib.util
    import types
    from pathlib import Path

    where, launcher, *arguments = sys.argv[1:]
    del sys.argv[1:]  # some runtimes parse it
    if where == "elsewhere":
        # Only backends/ is lent. Putting its parent on the path would bring along whatever is installed beside it.
        sys.modules["opconform"] = top = types.ModuleType("opconform")
        spec = importlib.util.spec_from_file_location("opconform.backends", Path(__file__).parents[1] / "__init__.py")
        assert spec is not None
        assert spec.loader is not None
        sys.modules[spec.name] = package = importlib.util.module_from_spec(spec)
        vars(top).update(__path__=[], backends=package)
        spec.loader.exec_module(package)

    from opconform.backends.worker import forks, keeper, spawned

    forks.exit_after(lambda: keeper.keep(*map(int, arguments)) if launcher == "fork" else spawned.live(*arguments))
