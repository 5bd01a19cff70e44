import numpy as np
from honest import backend

prepare = backend(lambda model, inputs: [np.asarray(np.isinf(*model.operands(inputs)))])
