"""/v1/improvements"""

from typing import Any

from fastapi import APIRouter, Response
from fastapi.concurrency import run_in_threadpool

from auditor import Auditor, Improvement, ImproveOptions, ImproveRequest
from auditor_api.rest.dependencies import Service
from auditor_api.rest.waiting import IdempotencyKey, Wait, point_to, until_finished

router = APIRouter(prefix="/v1", tags=["improvements"])

_ENDED: dict[int | str, dict[str, Any]] = {
    200: {"model": Improvement, "description": "It ended within `wait`."}
}


@router.post("/improvements", status_code=202, responses=_ENDED)
async def submit_improvement(
    auditor: Service,
    body: ImproveRequest,
    response: Response,
    wait: Wait = 0,
    idempotency_key: IdempotencyKey = None,
) -> Improvement:
    """Rewrite a prompt from what its clips get wrong, and confirm the gain on fresh seeds."""
    submit = auditor.improvements.submit
    started = await run_in_threadpool(submit, body, idempotency_key=idempotency_key)
    return await _answer(auditor, started, response, wait)


@router.post("/clips/{clip_id}/improve", status_code=202, responses=_ENDED)
async def improve_clip(
    auditor: Service,
    clip_id: str,
    response: Response,
    body: ImproveOptions | None = None,
    wait: Wait = 0,
    idempotency_key: IdempotencyKey = None,
) -> Improvement:
    """Improve the prompt of a stored clip, by that clip's plan."""
    submit = auditor.improvements.submit_clip
    started = await run_in_threadpool(submit, clip_id, body, idempotency_key=idempotency_key)
    return await _answer(auditor, started, response, wait)


@router.get("/improvements/{improvement_id}")
async def get_improvement(auditor: Service, improvement_id: str, wait: Wait = 0) -> Improvement:
    """The improvement as it stands. The routes of runs cancel and resume it."""
    found = await run_in_threadpool(auditor.improvements.find, improvement_id)
    await until_finished(auditor, found, wait)
    return await run_in_threadpool(auditor.improvements.report, found)


async def _answer(auditor: Auditor, started: str, response: Response, wait: float) -> Improvement:
    result = await get_improvement(auditor, started, wait)
    point_to(response, f"{router.prefix}/improvements/{started}", wait, finished=result.finished)
    return result
