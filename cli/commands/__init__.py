"""The commands. Each parses its flags, calls a lower layer, and prints. Each module lists its own in COMMANDS.

A command imports the lower layers only when it is called, so that `opconform --help` loads neither numpy nor onnx.
The first sentence of its docstring is its line in that help.
"""
