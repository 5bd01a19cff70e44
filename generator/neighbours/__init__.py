"""An operator between the nodes that real models put around it. Each operator gets a pattern `around_<Op>` of these."""

FOLLOWING_OPS = ("Cast", "ConcatFromSequence", "QuantizeLinear", "SequenceLength", "Transpose")  # they read its results
NEIGHBOUR_OPS = (
    *FOLLOWING_OPS,
    *("DequantizeLinear", "Gather", "Identity", "Reshape", "SequenceConstruct", "Shape", "SplitToSequence", "Sub"),
)
