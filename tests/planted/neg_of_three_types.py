from honest import backend

prepare = backend(refuses=lambda model: model.op == "Neg" and model.dtype not in ("int32", "int64", "float32"))
