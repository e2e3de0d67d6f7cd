"""/: the latest results of each generator."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from auditor.domain.scores import Dimension
from auditor_api.rest.dependencies import Service
from auditor_api.web.templating import render

router = APIRouter()


@router.get("/")
def overview(
    auditor: Service, request: Request, dimension: Dimension | None = None, judge: str | None = None
) -> HTMLResponse:
    runs = auditor.runs.list(limit=50).items
    scored = [run for run in runs if run.status == "done" and run.kind != "check"]
    return render(
        request,
        "overview.html",
        card=auditor.scorecards.overview(judge),
        dimension=dimension,
        recent=runs[:4],
        judges={run.judge.fingerprint: run.judge.name for run in scored if run.judge.fingerprint},
    )
