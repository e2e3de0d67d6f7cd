"""Does at start-up what the first page would otherwise wait for."""

from importlib import import_module

from sqlalchemy.orm import configure_mappers

from auditor.domain.markets import market_name, parse_market
from auditor_api.web.templating import compile_templates

#: What the services import on first use, SciPy among it.
_MODULES = (
    "auditor.runs.service",
    "auditor.results.scorecards.service",
    "auditor.store.exams",
    "auditor.store.summaries",
)
_TEMPLATES = (
    "bare", "base", "shared/marks", "parts", "figures", "gallery", "overview", "markets", "market",
)  # fmt: skip


def warm() -> None:
    """It reads no run, so it takes as long whatever the database holds."""
    for module in _MODULES:
        import_module(module)
    configure_mappers()
    compile_templates(*(f"{name}.html" for name in _TEMPLATES))
    # The first look-up reads the names of all countries.
    market_name(parse_market("Japan"))
