"""The domains of operators: ONNX's own, which every run has, and a vendor's, which a run has only on request.

In the code the default domain is the empty text, as it is in a model. Users see and type it as `ai.onnx`.
"""

from collections.abc import Collection

from opconform.common import paths

DEFAULT_DOMAIN = "ai.onnx"


def shown_domain(domain: str) -> str:
    """A domain as flags and reports spell it."""
    return domain or DEFAULT_DOMAIN


def is_onnx_domain(domain: str) -> bool:
    """Whether ONNX's text is the standard of a domain's operators."""
    return f"{shown_domain(domain)}.".startswith(f"{DEFAULT_DOMAIN}.")


def is_among_domains(domain: str, named: Collection[str]) -> bool:
    """Whether `--domain` lets a domain through. With no such flag, it lets all through."""
    return not named or domain in named or shown_domain(domain) in named


def suite_domains() -> list[str]:
    """Those that the suite has specs of, as users spell them. The default one is first."""
    return sorted({shown_domain(domain_of_folder(file.parent.name)) for file in paths.SPECS.glob("*/*.yaml")})


def domain_of_folder(family: str) -> str:
    """The domain of a folder of `specs/` or `generated_tests/`. That of another domain is named after it."""
    return family if "." in family else ""
