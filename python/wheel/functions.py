"""Turns the help of Scree's commands into typed functions, so that no list of them is kept by hand."""

import json
import keyword
import os
import re
import subprocess
import textwrap
from pathlib import Path
from typing import Any

Json = dict[str, Any]

HEADER = '''"""One function for each command. The build writes this file from their help."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from scree._call import PathLike, Value, command as _command
'''
TYPES = {"flag": "bool", "count": "int", "number": "float", "path": "PathLike", "text": "Value"}


def write_functions(home: Path, file: Path) -> None:
    names = _ask(home, [["--complete", ""]])[0].split()
    usages = [json.loads(text) for text in _ask(home, [[name, "--help", "--json"] for name in names])]
    exported = f"__all__ = {[_identifier(name) for name in names]!r}\n"
    file.write_text("\n\n".join([HEADER, exported, *map(_function, usages)]), encoding="utf-8")


def _ask(home: Path, command_lines: list[list[str]]) -> list[str]:
    environment = {name: value for name, value in os.environ.items() if name not in ("SCREE_DEPLOY", "SCREE_ETC")}
    pipe = subprocess.PIPE
    answers = []
    with subprocess.Popen([home / "bin/scree", "--serve"], stdin=pipe, stdout=pipe, env=environment) as server:
        assert server.stdin and server.stdout
        for arguments in command_lines:
            server.stdin.write(
                json.dumps({"arguments": arguments, "folder": "/", "interactive": False}).encode() + b"\n"
            )
            server.stdin.flush()
            text = ""
            while "status" not in (reply := json.loads(server.stdout.readline()[1:])):
                text += reply.get("out", "")
            answers.append(text)
    return answers


def _function(usage: Json) -> str:
    options = [each for each in usage["options"] if each["name"] != "--json"]
    taken = {_identifier(each["name"]) for each in options}
    positional, given, described = [], [], []
    for each in usage["parameters"]:
        name = _identifier(re.split(r"[ .|]", each["name"])[0].lower())
        name += "_" * (name in taken)
        if each["repeats"]:
            positional.append(f"*{name}: PathLike")
        else:
            positional.append(f"{name}: PathLike" + ("" if each["required"] else " | None = None"))
        given.append("*" * each["repeats"] + name)
        described.append(f"{name}: {each['description']}")
    if options and not any(each["repeats"] for each in usage["parameters"]):
        positional.append("*")
    signature = positional + [f"{_identifier(each['name'])}: {_type(each)} | None = None" for each in options]
    given += [f"{_identifier(each['name'])}={_identifier(each['name'])}" for each in options]
    described += [f"{_identifier(each['name'])}{_label(each)}: {each['description']}" for each in options]
    repeating = [_identifier(each["name"]) for each in options if each["repeats"]]
    return (
        f"def {_identifier(usage['name'])}(\n{_lines(signature, 4)}) -> Any:\n"
        f'    r"""{_docstring(usage, described)}\n    """\n'
        f"    return _command(\n{_lines([repr(usage['name']), *given, f'_repeating={repeating!r}'], 8)}    )\n"
    )


def _docstring(usage: Json, described: list[str]) -> str:
    parts = [textwrap.fill(each, 110) for each in usage["description"]]
    if described:
        wrapped = (textwrap.fill(each, 110, initial_indent="    ", subsequent_indent="        ") for each in described)
        parts.append("\n".join(["Args:", *wrapped]))
    parts.append(f'Returns:\n    What "scree {usage["name"]} --json" prints.')
    parts.append("\n    ".join(["In a terminal:", *usage["examples"]]))
    return textwrap.indent("\n\n".join(parts), "    ").lstrip().replace('"""', "'''")


def _type(option: Json) -> str:
    one = TYPES[option["type"]]
    if option["repeats"] and option["type"] != "text":
        one += f" | Sequence[{one}]"
    return f"{one} | bool" if option["valueIsOptional"] and option["type"] != "flag" else one


def _label(option: Json) -> str:
    return "" if option["type"] == "flag" else f" ({option['label']})"


def _lines(items: list[str], indent: int) -> str:
    return "".join(f"{' ' * indent}{each},\n" for each in items)


def _identifier(name: str) -> str:
    word = re.sub(r"\W", "_", name.lstrip("-"))
    return word + "_" * keyword.iskeyword(word)
