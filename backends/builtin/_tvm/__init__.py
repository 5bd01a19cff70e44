"""What the adapters tvm-llvm and tvm-cuda share. base.py has their base class."""
