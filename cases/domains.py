"""The domains of operators: ONNX's own, which every run has, and a vendor's, which a run has only on request.

In the code the default domain is the empty text, as it is in a model. Users see and type it as `ai.onnx`.
"""

DEFAULT_DOMAIN = "ai.onnx"


def shown_domain(domain: str) -> str:
    """A domain as flags and reports spell it."""
    return domain or DEFAULT_DOMAIN


def is_onnx_domain(domain: str) -> bool:
    """Whether ONNX's text is the standard of a domain's operators."""
    return f"{shown_domain(domain)}.".startswith(f"{DEFAULT_DOMAIN}.")


def domain_of_folder(family: str) -> str:
    """The domain of a folder of `specs/` or `generated_tests/`. That of another domain is named after it."""
    return family if "." in family else ""
