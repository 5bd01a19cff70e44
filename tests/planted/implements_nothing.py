def prepare(model, device):
    raise NotImplementedError("nothing is implemented")
