"""Judges that `auditor judges tune` has saved: another judge's profile, with heads on top."""

import re
from pathlib import Path

from pydantic import ValidationError

from auditor.base.atomic import write_atomically
from auditor.base.digest import digest, digest_file
from auditor.domain.plan import Targets
from auditor.domain.scores import Verdicts
from auditor.domain.tuning import Tuning
from auditor.errors import InputError, UnavailableError, explain
from auditor.ports import Judge, JudgeCard, Work
from auditor.settings import Profile

_OPTIONAL_PORTS = ("diagnose", "judge_norms", "model", "whereabouts")


class SavedJudges:
    def __init__(self, home: Path) -> None:
        self._folder = home / "judges"

    def profiles(self) -> dict[str, Profile]:
        return {path.stem: _read(path) for path in sorted(self._folder.glob("*.json"))}

    def place(self, name: str) -> Path:
        if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,59}", name):
            raise InputError("A judge's name takes up to 60 small letters, digits, - and _.")
        return self._folder / f"{name}.json"

    def save(self, name: str, base: Profile, tuning: Tuning) -> None:
        profile = Profile(kind=base.kind, **base.options, tuning=tuning.model_dump(mode="json"))
        write_atomically(self.place(name), profile.model_dump_json().encode())


class TunedJudge:
    def __init__(self, base: Judge, tuning: Tuning) -> None:
        self._base, self._tuning = base, tuning
        self.hosted, self.check, self.release = base.hosted, base.check, base.release
        vars(self).update({n: getattr(base, n) for n in _OPTIONAL_PORTS if hasattr(base, n)})

    @property
    def concurrency(self) -> int:
        return self._base.concurrency

    def card(self) -> JudgeCard:
        base = self._base.card()
        if base.fingerprint != self._tuning.base:
            raise UnavailableError(
                "The judge has changed since it was tuned. Judge the rated run again with "
                "`auditor runs rejudge`, and tune a new judge on that."
            )
        return tuned_card(base, self._tuning)

    def judge(self, clip: Path, targets: Targets, work: Work) -> Verdicts:
        verdicts = self._base.judge(clip, targets, work).held_to(targets)
        return self._tuning.apply(verdicts, targets.prompt or digest_file(clip))


def tuned_card(base: JudgeCard, tuning: Tuning) -> JudgeCard:
    makeup = base.makeup | {"tuning": digest(tuning.model_dump(mode="json"))[:16]}
    return JudgeCard(makeup=makeup, screening=base.screening, risk=tuning.risk)


def _read(path: Path) -> Profile:
    try:
        return Profile.model_validate_json(path.read_bytes())
    except ValidationError as error:
        raise InputError(f"The saved judge {path} is damaged: {explain(error.errors())}.") from None
