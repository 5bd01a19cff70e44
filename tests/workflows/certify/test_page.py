"""The certificate's page as a customer meets it: on a screen, on a phone and on paper."""

import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from opconform.cases.selecting.selector import Selector
from opconform.claims.claim import load_claim
from opconform.workflows.certify.certificate import DomainShares, InvalidInputCounts, Share, read_certificate
from opconform.workflows.certify.page import is_page_of, page
from opconform.workflows.certify.wording import claim_in_words, selector_in_words

from support.report_data import program

STORED = Path(__file__).with_name("format_5")  # a package without its results
CERTIFICATE, CLAIM = read_certificate(STORED / "certificate.json"), load_claim(STORED / "claim.yaml")


@pytest.fixture
def show(browser):
    """Opens the page of the stored certificate, with some fields changed."""
    tab = browser.new_page()

    def call(**changes):
        tab.set_content(page(CERTIFICATE.model_copy(update=changes), CLAIM))
        return tab

    yield call
    tab.close()


def test_the_layout_of_a_stored_page_has_not_changed():
    assert is_page_of(STORED / "certificate.html", CERTIFICATE, CLAIM)


@pytest.mark.slow
def test_it_leads_with_the_backend_the_hardware_the_profile_and_the_claim(show):
    tab = show()
    expect(tab.locator("h1")).to_have_text("acme.py 1.0 on CPU, under the default profile")
    expect(tab.locator("#summary dt")).to_have_text(["Hardware", "Accuracy", "Claim", "Result", "Extent"])
    hardware, _, claim, _, share = tab.locator("#summary dd").all()
    expect(hardware).to_contain_text(CERTIFICATE.backend.processors[0]["name"])
    expect(claim).to_contain_text("IsInf and Sqrt, at opsets 13 and 20, with tensors of float32 and bool.")
    expect(share.locator("li").first).to_contain_text(f"2 of the {CERTIFICATE.share.operators.of} operators of ONNX")
    expect(tab.locator(".waiver li")).to_have_text(
        [f"cases of IsInf in which detect_{sign} is 0" for sign in ("negative", "positive")]
    )
    assert "{" not in tab.locator("body").inner_text()
    tab.set_viewport_size({"width": 390, "height": 800})
    assert tab.evaluate("[...document.querySelectorAll('html, #clauses')].every(e => e.scrollWidth <= e.clientWidth)")


@pytest.mark.slow
def test_every_printed_page_names_the_backend_and_the_first_says_what_is_certified(show):
    backend = CERTIFICATE.backend.model_copy(update={"name": '"}</style>acme'})
    printed = show(backend=backend, clauses=CERTIFICATE.clauses * 40).pdf()
    text = subprocess.run([program("pdftotext"), "-layout", "-", "-"], input=printed, capture_output=True, check=True)
    sheets = [" ".join(each.split()) for each in text.stdout.decode().split("\f")[:-1]]
    assert len(sheets) > 2
    for sheet in sheets:
        assert sheet.startswith('"}</style>acme 1.0 on CPU, under the default profile')
    assert "IsInf and Sqrt, at opsets" in sheets[0]


@pytest.mark.slow
def test_a_vendors_domain_is_counted_apart_and_is_not_called_onnx(show):
    one, none = Share(claimed=1, of=9), Share(claimed=0, of=0)
    tab = show(domains={"com.acme": DomainShares(operators=one, cells=one, patterns=none, standard="Acme's text")})
    expect(tab.locator("#summary")).to_contain_text("com.acme are no part of ONNX. They are held to Acme's text.")
    expect(tab.locator("#summary ul + ul li").first).to_have_text(
        "1 of the 9 operators of com.acme that the suite covers"
    )


def test_it_says_whether_invalid_input_is_claimed():
    assert "The claim says nothing of invalid input." in page(CERTIFICATE, CLAIM)
    counts = InvalidInputCounts(operators=["Gather"], rules=2, demanded=9, passed=6, waived=3)
    printed = page(CERTIFICATE.model_copy(update={"robustness": counts}), CLAIM)
    assert "It passed 6 of 9 such cases, which break 2 rules of 1 operator.\n<strong>The other 3 did not" in printed


def test_the_claim_in_words_leaves_out_an_operator_that_is_mostly_waived():
    words = claim_in_words(CERTIFICATE.model_copy(update={"mostly_waived": ["IsInf"], "types": ["float32"]}))
    assert words == "Sqrt, at opset 13, with tensors of float32. Throughout: rank up to 2."


@pytest.mark.parametrize(
    ("selector", "words"),
    [
        ({"dtype": ["int8", "uint8"]}, "any operator in which one of the types is int8 or uint8"),
        (
            {"op": ["Abs", "Neg"], "empty": False, "constant": "all"},
            "Abs or Neg in which no input is empty, and every input is a constant",
        ),
        (
            {"op": "ReduceSum", "attributes": {"axes": [[0, 1], None]}, "scenario": ""},
            "ReduceSum in which the suite's scenario is the main one, and axes is [0, 1] or absent",
        ),
        (
            {"op": "Neg", "when": "X > 0", "unless": [{"rank": 0}, {"types": {"T": "int8"}}]},
            "Neg in which some element meets the condition “X > 0”, except (those in which the first input has rank 0) "
            "and (those in which T is int8)",
        ),
    ],
)
def test_a_waivers_cases_are_named_in_words(selector, words):
    stored = Selector.model_validate(selector).model_dump(mode="json", exclude_none=True)
    assert selector_in_words(stored) == f"cases of {words}"


@pytest.mark.parametrize("key", sorted(Selector.model_fields.keys() - {"attributes", "types"}))
def test_every_key_of_a_selector_has_words_of_its_own(key):
    assert f"which {key} is" not in selector_in_words({key: [1]})
