from honest import backend

prepare = backend(refuses=lambda model: model.op == "Not")
