"""HTTP for adapters that call a service: retries, pacing, and keys that stay secret.

class Options(HttpOptions):
    base_url: BaseUrl = "https://api.example.com/v1"
    api_key_env: VariableName | None = "EXAMPLE_API_KEY"

def classify(reply: httpx.Response) -> Problem:
    if dig(body_of(reply), "error", "code") == "no_credit":
        return Problem("fatal", "the balance is empty")
    return by_status(reply)

client = Client("Example", Options(**options), classify=classify)
answer = client.json("POST", "/answers", json={...}, on_wait=work.progress)
"""

from auditor.plugins.http.client import Client, bearer
from auditor.plugins.http.options import BaseUrl, HttpOptions, VariableName
from auditor.plugins.http.problems import (
    Problem,
    ServiceError,
    UnknownOutcomeError,
    UnreachableError,
    body_of,
    by_gemini,
    by_status,
    dig,
    gemini_suspension,
    message_of,
    retry_hint,
)
from auditor.plugins.http.secrecy import redact
from auditor.plugins.http.waiting import OnWait, pause

__all__ = [
    "BaseUrl",
    "Client",
    "HttpOptions",
    "OnWait",
    "Problem",
    "ServiceError",
    "UnknownOutcomeError",
    "UnreachableError",
    "VariableName",
    "bearer",
    "body_of",
    "by_gemini",
    "by_status",
    "dig",
    "gemini_suspension",
    "message_of",
    "pause",
    "redact",
    "retry_hint",
]
