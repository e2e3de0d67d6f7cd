"""The look-alike matcher: how well frames match descriptions, by SigLIP."""

from auditor_judges.instruments.matcher.siglip import REGIONS, Matcher
from auditor_judges.instruments.matcher.vectors import Concept

__all__ = ["REGIONS", "Concept", "Matcher"]
