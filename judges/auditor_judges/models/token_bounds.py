"""How many tokens a request can come to, so that its cost can be reserved before it is sent.

Services count media in ways of their own, so these figures are generous for a clip of some seconds.
"""

from collections.abc import Iterator

#: By how an attachment's type is named: in a data URI, as a media type, or as a sound's format.
_ATTACHMENTS = {"image/": 1_500, "video/": 30_000, "wav": 2_000}
_TYPE_FIELDS = ("url", "mimeType", "format")
_LIMIT_FIELDS = ("max_tokens", "max_completion_tokens", "maxOutputTokens")
_BYTES_A_TOKEN = 3


def most_tokens(body: object) -> tuple[int, int]:
    """Input and output, for the JSON body of a request."""
    taken = made = 0
    for name, value in _fields(body):
        if name in _LIMIT_FIELDS and isinstance(value, int):
            made += value
        elif name in _TYPE_FIELDS and isinstance(value, str):
            kind = value[:20].removeprefix("data:")
            taken += sum(tokens for start, tokens in _ATTACHMENTS.items() if kind.startswith(start))
        elif name != "data":
            taken += 1 + len(f"{name}{value}".encode(errors="replace")) // _BYTES_A_TOKEN
    return taken, made


def _fields(value: object, name: str = "") -> Iterator[tuple[str, object]]:
    if isinstance(value, dict):
        for inner, part in value.items():
            yield from _fields(part, inner)
    elif isinstance(value, list):
        for part in value:
            yield from _fields(part, name)
    else:
        yield name, value
