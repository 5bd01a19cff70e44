"""How the suite reaches a runtime. This package imports nothing else of ours, so that it runs in any environment.

adapter.py is the interface, builtin/ has the adapters that are shipped, and registry.py finds an adapter by its name.
worker/ has the processes in which adapters run. The names below are those that a user's own adapter imports.
"""

from opconform.backends.adapter import Adapter, NotRun, Refusal, Runnable, Unavailable

__all__ = ["Adapter", "NotRun", "Refusal", "Runnable", "Unavailable"]
