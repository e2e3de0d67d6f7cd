"""What the engines read: plain values, so that scoring needs no engine."""

from dataclasses import dataclass, replace
from typing import Literal

from auditor.domain.scores import Box

Engine = Literal["PP-OCRv6", "Tesseract"]

MAX_CHARACTERS = 200
_QUOTED_CHARACTERS = 60


@dataclass(frozen=True)
class Line:
    """One line of writing in one frame. Its text is empty where no letter could be made out."""

    text: str
    confidence: float
    time: float
    box: Box
    #: Across the line, as a share of the frame's shorter side.
    size: float
    #: Its length over its size: about half the letters that it has room for.
    aspect: float
    #: Degrees away from level or upright, from 0 to 45.
    tilt: float = 0.0
    #: How sure the detector is that this is writing, in whatever script.
    certainty: float = 1.0
    engine: Engine = "PP-OCRv6"

    @property
    def prominence(self) -> float:
        """Grows with size faster than with length, so that a headline outweighs small print."""
        return float(self.size**1.5 * self.aspect**0.5)

    def reread(self, text: str) -> "Line":
        return replace(self, text=text)

    def overlap(self, other: "Line") -> float:
        """The share of the smaller box that lies in the other."""
        a, b = self.box, other.box
        width, height = min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])
        if width <= 0 or height <= 0:
            return 0.0
        return width * height / min((box[2] - box[0]) * (box[3] - box[1]) for box in (a, b))


def quote(text: str) -> str:
    """On-screen text as evidence: one short line that cannot close its own quotation marks."""
    plain = "".join(c for c in " ".join(text.split()) if c.isprintable() or c == "\u200c")
    if len(plain) > _QUOTED_CHARACTERS:
        plain = plain[: _QUOTED_CHARACTERS - 1] + "…"
    return "“" + plain.replace("“", "'").replace("”", "'").replace('"', "'") + "”"
