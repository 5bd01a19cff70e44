from honest import backend

prepare = backend(refuses=lambda model: "IsInf" in model.ops and not 10 <= model.opset <= 18)
