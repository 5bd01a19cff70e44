"""An operator between the nodes that real models put around it. Each operator gets a pattern `around_<Op>` of these."""

NEIGHBOUR_OPS = (
    "Cast",
    "DequantizeLinear",
    "Gather",
    "Identity",
    "QuantizeLinear",
    "Reshape",
    "Shape",
    "Sub",
    "Transpose",
)
