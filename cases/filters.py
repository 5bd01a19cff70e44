"""Moved to cases/selecting/."""

from opconform.cases.selecting.filters import *  # noqa: F403
