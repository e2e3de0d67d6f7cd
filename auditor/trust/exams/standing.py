"""What a judge's text exam says of its norm verdicts.

Reliable means beating each question's commonest answer in a complete text exam: over all questions,
and on `verdict` alone, each by a one-sided paired t-test over stories at 5%.
"""

from auditor.store import Store
from auditor.trust.exams.records import NormStanding

UNEXAMINED = NormStanding(
    status="unexamined",
    reason="It has not sat the text exam here, so nothing shows that it can judge norms.",
)


def exam_standing(store: Store, fingerprint: str | None) -> NormStanding:
    # Reports import this module, and the client, which has no database, imports reports.
    from auditor.store.exams import ExamStore

    body = ExamStore(store.database).decisive(fingerprint) if fingerprint else None
    return NormStanding(**body["standing"]) if body else UNEXAMINED
