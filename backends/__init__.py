"""The adapter interface, the built-in adapters, and the worker process that they run in."""

from opconform.backends.adapter import Adapter, NotRun, Refusal, Runnable, Unavailable

__all__ = ["Adapter", "NotRun", "Refusal", "Runnable", "Unavailable"]
