"""Prints the refusals of the built-in backend `onnxruntime` as a refusals file for this runner."""

import re

import yaml

from opconform.backends.adapter import Refusal, read_refusals


def expression(refusal: Refusal) -> str:
    """A file cannot name an exception. So this matches the status in the message, such as INVALID_ARGUMENT."""
    status = re.sub(r"(?<=.)(?=[A-Z])", "_", refusal.exception).upper()
    if refusal.exception == "Exception" or status in refusal.message:
        return refusal.message
    return f": {status} : (?s:.*)(?:{refusal.message})"


# The runner itself reports a missing kernel.
refusals = [each for each in read_refusals("onnxruntime") if "Could not find an implementation" not in each.message]
entries = [{"message": expression(each)} for each in refusals]
print(yaml.safe_dump({"format": 1, "backend": "exec", "refusals": entries}, sort_keys=False, width=1000), end="")
