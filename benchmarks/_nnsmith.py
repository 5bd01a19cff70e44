"""NNSmith's own `nnsmith.fuzz`, with the two changes that version 0.1.0 needs beside today's torch and onnx.

It runs in NNSmith's environment, and takes the arguments of that command.
"""

import functools
import runpy

import onnx
import torch

if __name__ == "__main__":
    torch.onnx.export = functools.partial(torch.onnx.export, dynamo=False)
    onnx._serialize = lambda model: model.SerializeToString()
    runpy.run_module("nnsmith.cli.fuzz", run_name="__main__", alter_sys=True)
