from honest import backend

prepare = backend(refuses=lambda model: model.op == "IsInf" and 0 in model.attributes.values())
