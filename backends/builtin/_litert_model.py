"""A lowered graph as a LiteRT flatbuffer, with one built-in operator for each step and no quantisation."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from opconform.backends.builtin._lowering import Program, Shape, Step

_SCHEMA_VERSION = 3
_SYMBOLIC = -1


def flatbuffer(program: Program) -> bytes:
    import flatbuffers
    from ai_edge_litert import schema_py_generated as schema

    graph = schema.SubGraphT(tensors=[], operators=[])
    model = schema.ModelT(version=_SCHEMA_VERSION, subgraphs=[graph], operatorCodes=[], buffers=[schema.BufferT()])

    def tensor(dtype: np.dtype[Any], shape: Shape, buffer: int = 0) -> int:
        graph.tensors.append(
            schema.TensorT(
                name=f"tensor{len(graph.tensors)}",
                type=getattr(schema.TensorType, dtype.name.upper()),
                shape=[1 if size is None else size for size in shape],
                shapeSignature=[_SYMBOLIC if size is None else size for size in shape] if None in shape else None,
                hasRank=True,
                buffer=buffer,
            )
        )
        return len(graph.tensors) - 1

    def constant(array: NDArray[Any]) -> int:
        model.buffers.append(schema.BufferT(data=np.frombuffer(array.tobytes(), np.uint8)))
        return tensor(array.dtype, array.shape, len(model.buffers) - 1)

    def call(step: Step, operands: list[int]) -> int:
        code = getattr(schema.BuiltinOperator, step.kernel.name)
        short = min(code, schema.BuiltinOperator.PLACEHOLDER_FOR_GREATER_OP_CODES)
        result = tensor(step.dtype, step.shape)
        operator = schema.OperatorT(opcodeIndex=len(model.operatorCodes), inputs=operands, outputs=[result])
        options = f"{step.kernel.name.title().replace('_', '')}Options"
        if hasattr(schema.BuiltinOptions, options):  # at their defaults, such as no fused activation
            operator.builtinOptionsType = getattr(schema.BuiltinOptions, options)
            operator.builtinOptions = getattr(schema, f"{options}T")()
        model.operatorCodes.append(schema.OperatorCodeT(builtinCode=code, deprecatedBuiltinCode=short))
        graph.operators.append(operator)
        return result

    graph.inputs = [tensor(each.dtype, each.shape) for each in program.inputs]
    graph.outputs = program.walk(graph.inputs, constant, call)
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), file_identifier=b"TFL3")
    return bytes(builder.Output())
