"""From a case to a verdict. The names here are what generated test modules are written with."""

from opconform.cases.declare import Operator, beside, model, tensor

__all__ = ["Operator", "beside", "model", "tensor"]
