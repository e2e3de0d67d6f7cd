"""Refuses, before any route runs or any upload is read, what a caller may not do."""

import logging
from collections.abc import Mapping
from functools import partial
from typing import Any
from urllib.parse import urlencode

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from auditor import Auditor
from auditor.base.digest import digest
from auditor.domain.keys import Key
from auditor.errors import AuditorError, ForbiddenError, UnauthorizedError, UnavailableError
from auditor.runs.caller import CALLER
from auditor_api.rest import errors, origins
from auditor_api.rest.body_sizes import held_to_size
from auditor_api.rest.lines import Lines
from auditor_api.rest.rights import Policy, Right

logger = logging.getLogger(__name__)

SESSION_COOKIE = "auditor_session"

_READING = ("GET", "HEAD")
_IDEMPOTENCY = "idempotency-key"
_NOT_LOCAL = (
    "This server has no keys, so it answers only to localhost and its own pages. "
    "To reach it from elsewhere, make one with `auditor keys create`."
)
_FOREIGN = (
    "This server takes requests only from its own pages. If it is behind a proxy, set public_url "
    "under [access]."
)


class Guards:
    def __init__(self, app: ASGIApp, auditor: Auditor, policy: Policy) -> None:
        self._app, self._policy = app, policy
        self._access, self._settings = auditor.access, auditor.settings
        self._asking: Lines[bool] = Lines()
        self._keyed = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if scope["type"] != "http":
            return await WebSocketClose()(scope, receive, send)
        request, (right, parameters) = Request(scope, receive), self._policy.match(scope)
        key = None
        try:
            local = origins.is_local(request)
            if (right.needs_key or not (right.probe or local)) and not (
                local and await self._keyless()
            ):
                key = await run_in_threadpool(self._check, request, right, parameters)
            limits = key.limits if key else self._settings.access
            clip_bytes = self._settings.limits.max_bytes
            receive = held_to_size(request, right.body, clip_bytes, limits.max_body_mb)
        except (AuditorError, HTTPException) as error:
            return await _refusal(request, error)(scope, receive, send)

        acting = CALLER.set(key)
        try:
            await self._app(scope, receive, _private(send))
        finally:
            CALLER.reset(acting)
        if key and self._access.is_use_stale(key):
            await run_in_threadpool(self._access.note_use, key)
        return None

    async def _keyless(self) -> bool:
        """One query serves all the requests that arrive together. Keys, once needed, stay so."""
        ask = partial(run_in_threadpool, self._access.requires_key)
        if not self._keyed and await self._asking.join(None, ask):
            self._keyed = True
        return not self._keyed

    def _check(self, request: Request, right: Right, parameters: Mapping[str, Any]) -> Key | None:
        if not self._access.requires_key():
            if not origins.is_local(request):
                raise ForbiddenError(_NOT_LOCAL)
            return None
        if origins.is_foreign(request, self._settings.access.public_url):
            raise ForbiddenError(_FOREIGN)
        if not right.needs_key:
            return None
        key = request.state.key = self._identify(request)
        if not key.has(*right.roles):
            raise ForbiddenError(
                f"This needs {_roles(right.roles)}, and the key {key.name!r} has "
                f"{_roles(key.roles)}."
            )
        if right.own_run:
            self._access.check_control(key, *parameters.values())
        repeat = _own_idempotency_key(request, key)
        if right.starts_work:
            self._access.check_room(key, repeat)
        return key

    def _identify(self, request: Request) -> Key:
        scheme, _, secret = request.headers.get("authorization", "").partition(" ")
        # Other schemes may be meant for a proxy in front.
        if scheme.lower() == "bearer":
            return self._access.authenticate(secret, origins.address(request))
        if not (session := request.cookies.get(SESSION_COOKIE)):
            raise UnauthorizedError(
                "This needs a key. Send it as `Authorization: Bearer KEY`, or sign in."
            )
        ours = origins.is_from_our_page(request, self._settings.access.public_url)
        if request.method not in _READING and not ours:
            raise ForbiddenError(_FOREIGN)
        return self._access.signed_in(session)


def _roles(roles: tuple[str, ...]) -> str:
    return f"the role{'s' * (len(roles) > 1)} {' and '.join(roles)}"


def _own_idempotency_key(request: Request, key: Key) -> str | None:
    """Rewrite the header, so that no route can take one caller's request for another's."""
    sent = request.headers.get(_IDEMPOTENCY, "")
    if not 0 < len(sent) <= 255:
        return None
    own = MutableHeaders(scope=request.scope)[_IDEMPOTENCY] = digest([key.id, sent])
    return own


def _refusal(request: Request, error: AuditorError | HTTPException) -> Response:
    if isinstance(error, HTTPException):
        return errors.answer(request, error.status_code, error.detail)
    browsing = request.method == "GET" and "text/html" in request.headers.get("accept", "")
    if isinstance(error, UnauthorizedError) and browsing and not _has_bearer(request):
        query = request.scope["query_string"]
        wanted = request.scope.get("raw_path", b"/") + (b"?" + query if query else b"")
        return RedirectResponse(f"/sign-in?{urlencode({'next': wanted})}", 303)
    if isinstance(error, UnavailableError):
        # The cause can name the database, and nobody has shown a key yet.
        logger.warning("A request was refused, as its key could not be checked. %s", error)
        error = UnavailableError("The database cannot be used just now. Try again in a moment.")
    return errors.answer_error(request, error)


def _has_bearer(request: Request) -> bool:
    return request.headers.get("authorization", "").lower().startswith("bearer")


def _private(send: Send) -> Send:
    """A cache on the way must not hand one caller's answer to another."""

    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers.setdefault("Cache-Control", "private, no-store")
            headers.setdefault("X-Content-Type-Options", "nosniff")
        await send(message)

    return sending
