"""Moved to cases/selecting/."""

from opconform.cases.selecting.vocabulary import *  # noqa: F403
