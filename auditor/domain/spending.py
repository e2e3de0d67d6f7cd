"""How a run's spending is told."""


def in_words(spent: float, possibly: float) -> str:
    """`possibly` is a part of `spent`."""
    parts = f" (${spent - possibly:,.2f} surely, ${possibly:,.2f} possibly)" if possibly else ""
    return f"${spent:,.2f} spent{parts}"
