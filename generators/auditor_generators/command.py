"""The kind `command`: a team's own program makes each clip.

`{{name}}` is a literal `{name}`. In `{prompt}`, a leading `-` or `@` gets a space before it. An
option that the profile sets must be passed on. If the auditor is killed, the program runs on, and
the next process makes that clip again.
"""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Self

from pydantic import Field, JsonValue, model_validator

from auditor.base.redaction import environment_secrets
from auditor.errors import AuditorError, RefusedError, UnavailableError
from auditor.plugins.http import redact
from auditor.ports import Abilities, Context, Generation, Order, Work
from auditor_generators.placeholders import (
    SHAPE_OPTIONS,
    fill_text,
    names_in,
    require_values,
    shape_values,
)
from auditor_generators.shape import ClipShape

# EX_UNAVAILABLE and EX_NOPERM in sysexits.h.
_EXIT_UNAVAILABLE, _EXIT_REFUSED = 69, 77
_GRACE_SECONDS = 5
_INTERPRETER = re.compile(r"(ba|da|z|k|fi)?sh|python[\d.]*|node|perl|ruby")


class Options(ClipShape):
    command: list[str] = Field(min_length=1, description="The program, then its arguments.")
    model: str | None = Field(default=None, description="The name to record; else the program's.")
    cwd: Path | None = Field(default=None, description="The folder to run it in.")
    timeout: float = Field(default=3600, gt=0, description="Seconds allowed for one clip.")
    hosted: bool = Field(default=False, description="Whether it leaves this machine's GPU alone.")
    concurrency: int = Field(default=1, ge=1, le=256, description="Programs at once, if hosted.")

    @property
    def used(self) -> set[str]:
        return names_in(list(self.command))

    @property
    def in_code(self) -> dict[str, str]:
        """The placeholders inside a script for an interpreter, each with the flag before it."""
        found, interpreted = dict[str, str](), False
        for flag, script in pairwise(self.command):
            # The first word after an interpreter's flags is a script, whose own flags follow.
            interpreted &= flag.startswith("-")
            interpreted |= bool(_INTERPRETER.fullmatch(Path(flag).name))
            if interpreted and re.fullmatch(r"-\w*[ce]", flag):
                found |= dict.fromkeys(names_in(script), flag)
        return found

    @model_validator(mode="after")
    def _every_value_reaches_the_program(self) -> Self:
        given = shape_values(self)
        require_values(self.used, ["prompt", "prompt_file", "output", "seed", *given])
        if "output" not in self.used or not self.used & {"prompt", "prompt_file"}:
            raise ValueError("command needs {output}, and {prompt} or {prompt_file}")
        asked = {SHAPE_OPTIONS[name] for name in given if name != "audio" or not self.audio}
        for option in sorted(asked - {SHAPE_OPTIONS.get(name) for name in self.used}):
            raise ValueError(f"{option} is set, but command has no {{{option}}} to pass it on")
        if self.concurrency > 1 and not self.hosted:
            raise ValueError("concurrency above 1 needs hosted = true, or programs share one GPU")
        return self

    @model_validator(mode="after")
    def _no_prompt_becomes_code(self) -> Self:
        if names_in(self.command[0]):
            raise ValueError("the program's name cannot hold a placeholder")
        if flag := self.in_code.get("prompt"):
            raise ValueError(
                f"{{prompt}} after {flag} would run as code; pass it as an argument of its "
                "own, or use {prompt_file}"
            )
        return self


def _as_argument(text: str) -> str:
    """The space keeps a program from reading the text as an option or a file of them."""
    return f" {text}" if text[:1] in ("-", "@") else text


class CommandGenerator:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._name = Path(options.command[0]).name
        self.hosted, self.concurrency = options.hosted, options.concurrency
        self.abilities = Abilities(
            model=options.model or self._name,
            seconds=options.seconds,
            size=options.size,
            audio=None if options.audio else False,
            takes_seed="seed" in options.used,
            takes_negative_prompt="negative_prompt" in options.used - set(options.in_code),
        )

    def check(self) -> None:
        self._program()

    def release(self) -> None:
        """The program frees what it holds when it ends."""

    def generate(self, order: Order, dest: Path, work: Work) -> Generation:
        if "\0" in order.prompt:
            raise AuditorError("The prompt holds a NUL character, which no program can be given.")
        options, started = self._options, time.monotonic()
        values = shape_values(options) | {"seed": order.seed}
        values["negative_prompt"] = order.avoiding(options.negative_prompt)
        sent = {name: value for name, value in values.items() if name in options.used}
        with tempfile.TemporaryDirectory() as folder:
            prompt_file, log = Path(folder, "prompt.txt"), Path(folder, "log")
            prompt_file.write_bytes(order.prompt.encode())
            values |= {
                "prompt": _as_argument(order.prompt),
                "prompt_file": str(prompt_file),
                "output": str(dest.absolute()),
            }
            if order.negative_prompt:
                values["negative_prompt"] = _as_argument(str(values["negative_prompt"]))
            arguments = [fill_text(argument, values) for argument in options.command[1:]]
            status = self._run([self._program(), *arguments], log, work)
            self._raise_for(status, log)
            if not dest.is_file():
                raise AuditorError(f"{self._name} ended without writing a clip to {{output}}.")
        return Generation(
            model=options.model or self._name,
            sent={"prompt": values["prompt"] if "prompt" in options.used else order.prompt, **sent},
            seconds=time.monotonic() - started,
            seed_honoured=None if "seed" in options.used else False,
        )

    def _program(self) -> str:
        program, folder = self._options.command[0], (self._options.cwd or Path()).expanduser()
        if not folder.is_dir():
            raise UnavailableError(f"The cwd of {self._name} is not a folder.")
        if Path(program).name != program:
            program = str(folder.absolute() / Path(program).expanduser())
        if not (found := shutil.which(program)):
            raise UnavailableError(f"The program {self._name} is missing or is not executable.")
        return found

    def _run(self, command: list[str], log: Path, work: Work) -> int:
        cwd = self._options.cwd and self._options.cwd.expanduser()
        try:
            with log.open("wb") as output:
                process = subprocess.Popen(
                    command,
                    cwd=cwd,
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    start_new_session=True,
                )
        except OSError as error:
            raise UnavailableError(f"{self._name} cannot be started: {error.strerror}.") from error
        deadline = time.monotonic() + self._options.timeout
        try:
            while (left := deadline - time.monotonic()) > 0:
                work.progress(f"Running {self._name}: {_tail(log, 1) or 'no output yet'}")
                with suppress(subprocess.TimeoutExpired):
                    return process.wait(min(left, 1))
            raise AuditorError(
                f"{self._name} was stopped after {self._options.timeout:g} seconds; raise timeout."
            )
        finally:
            _stop(process)

    def _raise_for(self, status: int, log: Path) -> None:
        if status == _EXIT_REFUSED:
            raise RefusedError(f"{self._name} refused: {_tail(log, 1) or 'it gave no reason'}")
        if status == _EXIT_UNAVAILABLE:
            raise UnavailableError(f"{self._name} cannot be used: {_tail(log, 1) or 'exit 69'}")
        if status:
            how = f"was killed by signal {-status}" if status < 0 else f"exited with {status}"
            raise AuditorError(f"{self._name} {how}: {_tail(log, 3) or 'it printed nothing'}")


def _tail(log: Path, lines: int) -> str:
    """The program's last lines, without the keys that it inherits from the environment."""
    with log.open("rb") as file:
        file.seek(max(0, log.stat().st_size - 65536))
        said = [line for line in file.read().decode(errors="replace").splitlines() if line.strip()]
    return redact(" | ".join(said[-lines:]), environment_secrets())


def _stop(process: subprocess.Popen[bytes]) -> None:
    """End the program and what it started, which could otherwise keep the GPU."""
    if sys.platform == "win32":
        process.kill()
    else:
        for number in (signal.SIGTERM, signal.SIGKILL):
            with suppress(ProcessLookupError, PermissionError, subprocess.TimeoutExpired):
                os.killpg(process.pid, number)
                process.wait(_GRACE_SECONDS)
    process.poll()


def create(options: Mapping[str, JsonValue], context: Context) -> CommandGenerator:
    return CommandGenerator(Options.model_validate(options))
