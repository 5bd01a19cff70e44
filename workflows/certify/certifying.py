"""`opconform certify`: from a claim to a certificate's package, by a new run or from a finished one."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from opconform.cases.selecting.filters import Selection
from opconform.claims.claim import load_claim
from opconform.common import paths
from opconform.common.errors import UserError
from opconform.harness.session import Session
from opconform.harness.settings import Settings
from opconform.harness.suite import Suite
from opconform.harness.verdicts.provenance import profile_record
from opconform.harness.verdicts.reader import ResultsReader
from opconform.harness.verdicts.schema import SeedEntry
from opconform.oracle.profiles import load_profile
from opconform.workflows.certify import eligibility
from opconform.workflows.certify.demand import Demand, check_each_clause_has_cases, check_limits_can_be_tested
from opconform.workflows.certify.examination import examine
from opconform.workflows.certify.fresh.drawing import new_seed
from opconform.workflows.certify.package import PAGE, check_folder, write_package
from opconform.workflows.certify.refusal import Refused, how_to_amend

_REFUSED = "refused.jsonl"  # where a run's verdicts go until they are certified, and stay if they are not


def certify(
    claim_file: Path, out: Path, tier: str, settings: Settings, say: Callable[[str], None], seed: int | None = None
) -> bool:
    """Runs the claim's cases, and says whether it wrote a package. If it did not, an earlier one in `out` stays.

    The fresh cases come from `seed`, or else from one that nobody can foresee.
    """
    eligibility.check_tier(tier)
    own = eligibility.own_profile(settings.profile)
    claim, results = load_claim(claim_file), out / _REFUSED
    check_limits_can_be_tested(claim)
    check_folder(out, claim)
    settings = replace(eligibility.as_certified(settings), results=results)
    drawn = SeedEntry(number=new_seed() if seed is None else seed, chosen=seed is not None)
    with (
        closing(Suite(paths.GENERATED, Selection(tier=tier, claim=claim_file))) as suite,
        closing(Session(replace(suite.origin, seed=drawn), settings)) as session,
    ):
        if problem := eligibility.route_problem(session.backends[0].info.record()):
            raise UserError(problem)
        check_each_clause_has_cases(demand := Demand.in_suite(claim, suite))
        demand = demand.with_seed(drawn)._replace(own_profile=own, profile_file=settings.profile)
        for _ in session.verdicts(demand.all_cases):
            pass
        say("\n".join([*session.run_log.scoreboard.lines(session.compilations), *session.run_log.profile_lines()]))
    if certified := _issue(demand, results, None, out, say):
        results.unlink()
    return certified


def certify_from(
    claim_file: Path, out: Path, results: Path, backend: str | None, say: Callable[[str], None], profile: str = ""
) -> bool:
    """Like `certify`, but takes the verdicts of a run that was made with the claim.

    Only a run that `certify` made has fresh cases. The certificate of any other says that it has none.
    `profile` has to be the run's, and is needed only if that is a file of the user's.
    """
    own = eligibility.own_profile(profile) if profile else None
    claim, reader = load_claim(claim_file), ResultsReader(results)
    reader.refuse_search("be certified")
    if results.suffix == ".gz":
        raise UserError(f"{results}: unpack it first, since a certificate holds its results as plain text")
    run, entry = reader.provenance, eligibility.chosen_backend(reader, backend)
    if profile and profile_record(load_profile(profile)) != run.get("profile"):
        raise reader.error(f"no certificate, since the run was not made with --profile {profile} as that is now")
    if problem := eligibility.run_problem(run, claim, own=own) or eligibility.route_problem(entry):
        raise reader.error(f"no certificate, since {problem}")
    check_limits_can_be_tested(claim)
    check_folder(out, claim)
    demand = Demand.of(claim, run["suite"]["tier"])._replace(own_profile=own, profile_file=profile)
    if run["suite"].get("digest") != demand.suite_digest:
        raise reader.error("no certificate, since the run was made with another version of the suite")
    check_each_clause_has_cases(demand)
    return _issue(demand.with_seed(run.get("seed")), results, backend, out, say)


def _issue(demand: Demand, results: Path, backend: str | None, out: Path, say: Callable[[str], None]) -> bool:
    try:
        certificate = examine(demand, results, backend)
    except Refused as refusal:
        for reason in refusal.args:
            say(f"no certificate: {reason}")
        reader = ResultsReader(results)
        run, label = reader.provenance, eligibility.chosen_backend(reader, backend)["name"]
        profile = demand.profile_file or run["profile"]["name"]
        say(f"The verdicts are in {results}.")
        say(how_to_amend(results, demand.claim.file, label, run["suite"]["tier"], profile))
        return False
    write_package(out, certificate, demand.claim, results)
    say(f"certified: {certificate.headline}\n{out / PAGE}")
    return True
