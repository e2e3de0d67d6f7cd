"""What a profile's prices say in advance. What was really spent comes from its adapter."""

from auditor.errors import InputError
from auditor.ports import Abilities
from auditor.settings import Profile
from auditor.store.tables import RunRow

_PRICES = ("price_per_clip", "price_per_second", "input_price", "output_price")


def is_priced(profile: Profile) -> bool:
    return any(profile.options.get(name) is not None for name in _PRICES)


def charges(profile: Profile) -> bool:
    return any(_number(profile.options.get(name)) for name in _PRICES)


def clip_price(profile: Profile, abilities: Abilities) -> float | None:
    """None when it depends on a length that the vendor chooses; 0 without prices."""
    each, a_second = (_number(profile.options.get(name)) for name in _PRICES[:2])
    if a_second and abilities.seconds is None:
        return None
    return each + a_second * (abilities.seconds or 0)


def unpriced(run: RunRow) -> list[str]:
    """A sentence for each hosted part of the run whose cost cannot be counted."""
    parts = (
        ("generator", run.generator, run.generate_queue, run.generator_profile, _PRICES[:2]),
        ("judge", run.judge, run.judge_queue, run.judge_profile, _PRICES[2:]),
    )
    return [
        f"The {role} {name!r} has no prices, so its cost is not counted: give its profile "
        f"{options[0]} and {options[1]} (0 if it is free)."
        for role, name, queue, profile, options in parts
        if profile and queue == "hosted" and not is_priced(Profile(**profile))
    ]


def beyond_the_cap(run: RunRow) -> list[str]:
    """What a spending cap does not cover. A cap that would cover nothing is refused."""
    gaps = unpriced(run)
    profiles = (Profile(**each) for each in (run.generator_profile, run.judge_profile) if each)
    if gaps and not any(map(is_priced, profiles)):
        raise InputError(f"A spending cap would hold nothing back. {' '.join(gaps)}")
    return gaps


def _number(value: object) -> float:
    return float(value) if isinstance(value, int | float | str) else 0.0
