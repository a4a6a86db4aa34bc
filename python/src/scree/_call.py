"""From a function's arguments to a command line, and from the command's answer to a value or an exception."""

from __future__ import annotations

import html
import json
import os
import sys
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from scree import _server
from scree._server import ScreeError

PathLike = str | os.PathLike[str]
Value = PathLike | float | Sequence[str | float] | Mapping[str, Any]

BAD_INPUT = 2
LARGEST_PAGE_BYTES = 50_000_000


class InputError(ScreeError, ValueError):
    """An argument or a file is wrong. The message names the place, the cause and the fix."""


class Result(dict[str, Any]):
    """A command's JSON. A report shows itself in a notebook."""

    exit_status = 0
    """0 if all passed, 1 if a check failed, and 3 if something could not be checked."""

    @property
    def passed(self) -> bool:
        return self.exit_status == 0

    def _repr_html_(self) -> str | None:
        pages = [Path(file) for file in self.get("written", []) if file.endswith(".html")]
        if not pages or not pages[0].is_file():
            return None
        if pages[0].stat().st_size > LARGEST_PAGE_BYTES:
            return f"<p>The report is too large for a notebook. Open {html.escape(str(pages[0]))}.</p>"
        page = html.escape(pages[0].read_text(encoding="utf-8"))
        return f'<iframe sandbox="allow-scripts" style="width:100%;height:720px;border:0" srcdoc="{page}"></iframe>'


def command(name: str, /, *parameters: PathLike | None, _repeating: Collection[str] = (), **options: Any) -> Any:
    """Runs any command, such as one of your own bundle, and returns its JSON.

    An option's name has underscores for hyphens. True gives a flag, None and False give nothing, a sequence gives its
    items, and a mapping gives KEY=VALUE for each.

    Raises:
        InputError: if an argument or a file is wrong.
        ScreeError: if the command ends without an answer.
    """
    words = [name, "--json"]
    for key, value in options.items():
        words += _words("--" + key.rstrip("_").replace("_", "-"), value, key in _repeating)
    given = [os.fspath(each) for each in parameters if each is not None]
    refusals: list[str] = []

    def tell(text: str) -> None:
        if text.startswith(("scree: ", f"scree {name}: ")):
            refusals.append(text.strip())
        elif text and sys.stderr is not None:
            print(text, end="", file=sys.stderr, flush=True)

    status, answer = _server.run(words + ["--"] * bool(given) + given, tell)
    if status is None:
        raise ScreeError(" ".join(refusals) or f"Scree's process died during {name}. The next call starts a new one.")
    if status == BAD_INPUT or (status != 0 and (refusals or not answer)):
        message = " ".join(refusals) or f"scree {name} ended with status {status}."
        raise InputError(message) if status == BAD_INPUT else ScreeError(message)
    document = json.loads(answer) if answer else None
    if isinstance(document, dict):
        document = Result(document)
        document.exit_status = status
    return document


def _words(option: str, value: Any, repeats: bool) -> list[str]:
    if value is None or isinstance(value, bool):
        return [option] if value else []
    if isinstance(value, Mapping):
        items = [f"{key}={_text(each)}" for key, each in value.items()]
    else:
        items = [_text(each) for each in value] if _is_several(value) else [_text(value)]
    return [f"{option}={each}" for each in (items if repeats else [",".join(items)])]


def _is_several(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str) and getattr(value, "ndim", 1) > 0


def _text(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return os.fspath(value) if isinstance(value, os.PathLike) else str(value)
