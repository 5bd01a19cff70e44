"""An optimiser with a choice of faults, for a model of one Neg node."""

from onnx import TensorProto, helper

from opconform.backends.optimizer import Optimizer


def append(model, op, *inputs, **attributes):
    """Put one more node before the output."""
    last = model.graph.node[-1]
    output, last.output[0] = last.output[0], f"before_{len(model.graph.node)}"
    model.graph.node.append(helper.make_node(op, [last.output[0], *inputs], [output], **attributes))


def sound(model):
    append(model, "Identity")


def wrong(model):
    append(model, "Neg")


def undefined_input(model):
    model.graph.node[0].input[0] = "nowhere"


def ill_typed(model):
    append(model, "IsNaN")


def renames_output(model):
    model.graph.node[-1].output[0] = model.graph.output[0].name = "Z"


def widens_output(model):
    append(model, "Cast", to=TensorProto.DOUBLE)
    model.graph.output[0].type.tensor_type.elem_type = TensorProto.DOUBLE


def adds_input(model):
    model.graph.input.append(helper.make_tensor_value_info("extra", TensorProto.FLOAT, []))


def lists_initializer(model):
    name = f"one_{len(model.graph.node)}"

    model.graph.initializer.append(helper.make_tensor(name, TensorProto.FLOAT, [], [1]))
    model.graph.input.insert(0, helper.make_tensor_value_info(name, TensorProto.FLOAT, []))
    append(model, "Mul", name)


def needs_missing_kernel(model):
    append(model, "Cast", to=TensorProto.BFLOAT16)
    append(model, "Neg")
    append(model, "Cast", to=TensorProto.FLOAT)


def raises(model):
    raise KeyError("planted")


class Planted(Optimizer):
    options = {**Optimizer.options, "first": (), "second": ()}

    def rewrite(self, model):
        fault = self.settings["second" if model.producer_name == "planted" else "first"]
        if fault:
            globals()[fault](model)
        model.producer_name = "planted"
        return model
