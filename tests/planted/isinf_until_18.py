from honest import backend

prepare = backend(refuses=lambda model: model.op == "IsInf" and not 10 <= model.opset <= 18)
