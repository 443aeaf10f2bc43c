"""What the private documents hold that the simulated public did not know."""

from statistics import fmean

from mirofish_core.report import passages
from mirofish_core.report.evidence import Draft
from mirofish_core.report.findings.phrasing import Cell, Phraser
from mirofish_core.report.study import Study
from mirofish_core.world.leaks import leaked_by
from mirofish_core.world.schema import Argument, Secret

MOST_FACTS = 4


def secrets(tell: Phraser) -> Draft:
    return [line for secret in _held(tell.study) for line in _secret(tell, secret)]


def in_brief(tell: Phraser) -> str:
    leaked = {each.document for each in tell.study.happenings if each.kind == "leak"}
    kept = [
        tell.titled(s.document, private=True) for s in _held(tell.study) if s.document not in leaked
    ]
    return tell("private.in_brief", documents=tell.names(kept)) if kept else ""


def _held(study: Study) -> list[Secret]:
    return [secret for secret in study.world.secrets if secret.document in study.private.names]


def _secret(tell: Phraser, secret: Secret) -> Draft:
    study = tell.study
    document = tell.titled(secret.document, private=True)
    leaks = [h for h in study.happenings if h.kind == "leak" and h.document == secret.document]
    insiders = [tell.name(study.name_of(insider)) for insider in secret.insiders]
    if leaks:
        told = tell("private.leaked", document=document, hour=tell.hour(leaks[0].minute))
    else:
        told = tell("private.kept", document=document)
    known = tell("private.insiders", names=tell.names(insiders)) if insiders else ""
    leaked = filter(None, (leaked_by(study.world, leak.document, leak.text) for leak in leaks))
    out = {fact.text for each in leaked for fact in each.facts}
    kept = [fact for fact in secret.facts if fact.text not in out]
    rows: list[list[Cell]] = [
        [passages.from_argument(study, fact), tell.number(_shift(fact), 1, signed=True)]
        for fact in sorted(kept, key=lambda fact: -abs(_shift(fact)))[:MOST_FACTS]
        if _shift(fact)
    ]
    return [
        tell.paragraph(told, known, "" if leaks else tell("private.test")),
        tell.table("private", rows, private=True),
    ]


def _shift(fact: Argument) -> float:
    return fmean(fact.appraisal.shifts) if fact.appraisal else 0
