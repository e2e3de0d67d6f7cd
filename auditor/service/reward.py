"""The judge as a reward function, for training a generator and for choosing among its clips."""

import logging
import math
from collections.abc import Sequence
from typing import Any, Literal

from auditor.domain.plan import Plan, PlanRequest
from auditor.domain.reward import reward
from auditor.errors import ClipError, InputError, UnjudgedError
from auditor.media.memory import split_batch
from auditor.service.scoring import DEFAULT_FPS, Clip, Scorer
from auditor.settings import Settings

logger = logging.getLogger(__name__)

_REASONS_TOLD = 3


class Reward:
    """Rewards a clip's `culture_score`, and nothing that is blank, frozen or prints the answer."""

    def __init__(
        self,
        judge: str | None = None,
        *,
        market: str | None = None,
        unjudged: Literal["raise", "nan"] = "raise",
        settings: Settings | None = None,
    ) -> None:
        """Models are loaded once, and each prompt is planned once.

        Args:
            judge: A configured judge. Default: `default_judge`.
            market: An ISO 3166 code or a country's name. Default: read from each prompt.
            unjudged: For a clip that cannot be judged, raise an error, or log why and give NaN.
            settings: Default: those of `auditor.toml` and the environment.
        """
        if unjudged not in ("raise", "nan"):
            raise InputError(f"unjudged is 'raise' or 'nan', not {unjudged!r}.")
        self._market, self._raises = market, unjudged == "raise"
        self._scorer = Scorer.shared(settings, judge)
        #: Rewards compare only under one fingerprint.
        self.fingerprint = self._scorer.fingerprint
        self._aliases = {entry.id: entry.every_name for entry in self._scorer.bank.entries()}

    def __call__(
        self,
        prompts: str | PlanRequest | Sequence[str | PlanRequest],
        videos: Any,
        *,
        fps: float = DEFAULT_FPS,
        audio: Sequence[Any] | None = None,
        audio_rate: int | None = None,
    ) -> list[float]:
        """A number from 0 to 1 for each video, in their order.

        Args:
            prompts: One for each video, or a single one for them all.
            videos: A list of whatever `score` takes, an array or a tensor whose first axis is the
                batch, or a diffusers output.
            fps: Frames a second. A file has its own.
            audio: Each video's sound, or None. Default: the output's own.
            audio_rate: Samples a second; needed with any sound that is not in a file.

        Raises:
            InputError: A prompt or a video is wrong. Nothing has been judged.
            UnjudgedError: The judge failed on some clips. It holds the others' rewards.
        """
        batch = split_batch(videos)
        each = [prompts] * len(batch) if isinstance(prompts, str | PlanRequest) else prompts
        sounds = [sound for _, sound in batch] if audio is None else audio
        for what, given in (("prompts", each), ("sounds", sounds)):
            if len(given) != len(batch):
                raise InputError(f"The {what} number {len(given)}, and the videos {len(batch)}.")

        clips: dict[int, Clip] = {}
        reasons: dict[int, str] = {}
        for at, ((video, _), sound) in enumerate(zip(batch, sounds, strict=True)):
            try:
                clips[at] = self._scorer.admit(video, f"Video {at}", fps, sound, audio_rate)
            except ClipError as error:
                if self._raises:
                    raise
                reasons[at] = str(error)
        plans = [self._plan(prompt, at) for at, prompt in enumerate(each)]

        rewards = [math.nan] * len(batch)
        judged = self._scorer.judge([(plans[at], clip) for at, clip in clips.items()])
        for at, (verdicts, _) in zip(clips, judged, strict=True):
            entries = (element.entry or "" for element in plans[at].every_element)
            aliases = (name for entry in entries for name in self._aliases.get(entry, ()))
            earned = reward(verdicts, plans[at], aliases)
            if earned.value is None:
                reasons[at] = f"Video {at}: {(earned.reason or '').rstrip('.')}."
            else:
                rewards[at] = earned.value
        if reasons:
            self._complain(rewards, dict(sorted(reasons.items())))
        return rewards

    def _plan(self, prompt: str | PlanRequest, at: int) -> Plan:
        try:
            plan = self._scorer.plan(prompt, self._market)
        except InputError as error:
            raise InputError(f"Prompt {at}: {error}") from None
        if plan.market is None:
            raise InputError(f"Prompt {at} has no market, so it has no culture to be faithful to.")
        return plan

    def _complain(self, rewards: list[float], reasons: dict[int, str]) -> None:
        told = " ".join(list(reasons.values())[:_REASONS_TOLD])
        message = f"{len(reasons)} of {len(rewards)} videos could not be judged. {told}"
        if self._raises:
            raise UnjudgedError(
                f'{message} To go on, use Reward(unjudged="nan").', rewards, reasons
            )
        logger.warning("%s", message)
