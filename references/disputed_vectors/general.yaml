# ONNX's test vectors that `opconform selfcheck` finds to differ from our reference, each with the clause that
# shows why the reference stands. One file a family.
format: 1
vectors: {}
