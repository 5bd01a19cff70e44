# Planted faults that change no answer which ONNX decides, under the reason why. See test_mutants.py.
Its operands are booleans, which have no digits to lose:
  [Not precision, And precision, Or precision, Xor precision]
Rounding a float does not change whether it is finite, nor its sign:
  [IsInf precision, IsNaN precision, Sign precision]
It applies only to the 8-bit floats, which are not under test:
  [Cast saturate, Cast round_mode]
The shape of W says the same:
  [Conv kernel_shape]
Sorted results are one of the orders that sorted=0 allows:
  [TopK sorted]
