"""/media: previews of stored videos, and /static."""

from pathlib import Path

from fastapi import APIRouter
from fastapi.responses import FileResponse

from auditor.errors import NotFoundError
from auditor_api.rest.dependencies import Service
from auditor_api.web.templating import STATIC

router = APIRouter()

_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".jpg": "image/jpeg",
    ".mp4": "video/mp4",
}


def send(path: Path) -> FileResponse:
    """Answers Range requests too, without which a browser cannot seek."""
    return FileResponse(path, media_type=_TYPES[path.suffix], headers=_HEADERS)


@router.get("/media/{sha256}/video.mp4")
def video(auditor: Service, sha256: str) -> FileResponse:
    return send(auditor.previews.video(sha256))


@router.get("/media/{sha256}/frame.jpg")
def frame(auditor: Service, sha256: str, at: float = 0) -> FileResponse:
    return send(auditor.previews.frame(sha256, at))


@router.get("/static/{name}")
def static_file(name: str) -> FileResponse:
    if (path := STATIC.get(name)) and path.suffix in _TYPES:
        reply = send(path)
        # A browser may keep these alone: a clip that it kept would outlast a sign-out.
        reply.headers["Cache-Control"] = "private, max-age=86400"
        return reply
    raise NotFoundError("There is no such file.")
