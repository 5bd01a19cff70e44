from honest import backend

prepare = backend(refuses=lambda model: "Not" in model.ops)
