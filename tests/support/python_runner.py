"""A runner on onnx.reference, written from docs/protocol.md alone. It imports nothing of the suite.

Its first argument is the number that it gives as its features. With a second, it gets the operator of that name wrong
while its optimiser is on.
"""

import io
import struct
import sys
import tempfile
from pathlib import Path

import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator


def number(value):
    return struct.pack("<Q", value)


def sized(data):
    return number(len(data)) + data


def message(tag, body=b""):
    return tag + sized(body) + tag


def failure(kind, name, text):
    return message(b"FAIL", number(kind) + sized(name.encode()) + sized(text.encode()))


def encoded(value):
    if value is None:
        return number(0)
    if isinstance(value, list):
        return number(2) + number(0) + number(len(value)) + b"".join(map(encoded, value))
    tensor = onnx.numpy_helper.from_array(np.asarray(value))
    data = tensor.raw_data or b"".join(map(sized, tensor.string_data))
    return b"".join(map(number, [1, tensor.data_type, len(tensor.dims), *tensor.dims])) + sized(data)


class Body(io.BytesIO):
    def number(self):
        return struct.unpack("<Q", self.read(8))[0]

    def sized(self):
        return self.read(self.number())

    def pairs(self, read):
        return {self.sized().decode(): read() for _ in range(self.number())}

    def value(self):
        if (kind := self.number()) == 0:
            return None
        code = self.number()
        if kind == 2:
            return [self.value() for _ in range(self.number())]
        tensor = onnx.TensorProto(data_type=code, dims=[self.number() for _ in range(self.number())])
        if code == onnx.TensorProto.STRING:
            strings = Body(self.sized())
            tensor.string_data.extend(strings.sized() for _ in range(int(np.prod(tensor.dims))))
        else:
            tensor.raw_data = self.sized()
        return onnx.numpy_helper.to_array(tensor)


class Runner:
    def __init__(self, features, faulty=""):
        self.features, self.faulty = int(features), faulty

    def helo(self, body):
        _, self.optimize = body.number(), body.number()
        texts = [b"toy", b"1.0", b"CPU", b"build 7"]
        return message(b"INFO", number(1) + number(self.features) + b"".join(map(sized, texts)))

    def load(self, body):
        self.model = onnx.ModelProto.FromString(body.sized())
        self.outputs = [body.sized().decode() for _ in range(body.number())]
        with tempfile.TemporaryDirectory() as folder:
            for name, content in body.pairs(body.sized).items():
                Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, name).write_bytes(content)
            onnx.load_external_data_for_model(self.model, folder)
        return message(b"DONE")

    def comp(self, body):
        self.evaluator = ReferenceEvaluator(self.model)
        return message(b"DONE")

    def call(self, body):
        outputs = self.evaluator.run(self.outputs, body.pairs(body.value))
        if self.optimize and any(node.op_type == self.faulty for node in self.model.graph.node):
            outputs[0] = outputs[0] + 1
        return message(b"OUTS", number(len(outputs)) + b"".join(map(encoded, outputs)))

    def free(self, body):
        return message(b"DONE")

    def serve(self):
        while head := sys.stdin.buffer.read(12):
            body = Body(sys.stdin.buffer.read(struct.unpack("<Q", head[4:])[0]))
            assert sys.stdin.buffer.read(4) == head[:4]
            try:
                reply = getattr(self, head[:4].decode().lower())(body)
            except Exception as error:
                reply = failure(2 if isinstance(error, NotImplementedError) else 1, type(error).__name__, str(error))
            sys.stdout.buffer.write(reply)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    Runner(*sys.argv[1:]).serve()
