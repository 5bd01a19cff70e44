"""Moved to cases/selecting/."""

from opconform.cases.selecting.selector import *  # noqa: F403
