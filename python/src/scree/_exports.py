"""What `scree export` wrote, and its units."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

from scree._call import InputError, PathLike

FORMAT = 1


@dataclass(frozen=True)
class Export:
    """An export's file, and what real lengths, masses and times are multiplied by in it."""

    file: Path
    length: float
    mass: float
    time: float
    settings: Mapping[str, Any]

    @property
    def force(self) -> float:
        return self.mass * self.length / self.time**2

    @property
    def torque(self) -> float:
        return self.force * self.length

    @staticmethod
    def of(export: ExportLike, to: str | None = None) -> Export:
        """From what `scree.export` returned, a NAME.FORMAT.json, or a folder with one export in that format."""
        if isinstance(export, Export):
            return export
        manifest = export if isinstance(export, Mapping) else _read(Path(export), to)
        if not {"format", "to", "file", "folder", "lengthScale"} <= manifest.keys():
            raise InputError("That is no export. Pass what scree.export returned, or the folder that it wrote.")
        if manifest["format"] > FORMAT:
            raise InputError(f"{manifest['folder']} has format {manifest['format']}. Use a newer Scree.")
        if to not in (None, manifest["to"]):
            raise InputError(f'{manifest["folder"]} holds an export to {manifest["to"]}. Export with to="{to}".')
        length, mass, time = (manifest[name + "Scale"] for name in ("length", "mass", "time"))
        return Export(Path(manifest["folder"], manifest["file"]), length, mass, time, manifest["settings"])


ExportLike: TypeAlias = Export | Mapping[str, Any] | PathLike


def surface_height(export: ExportLike) -> float:
    """The mean height of a settled bed, or the top of a heap, in the export's units."""
    found = Export.of(export)
    if "surfaceHeight" not in found.settings:
        raise InputError(f"{found.file} is no bed or heap. Export the folder that scree.settle wrote.")
    return float(found.settings["surfaceHeight"])


def _read(path: Path, to: str | None) -> dict[str, Any]:
    files = sorted(path.glob(f"*.{to or '*'}.json")) if path.is_dir() else [path]
    if len(files) != 1:
        raise InputError(f"{path} holds {len(files)} exports{f' to {to}' if to else ''}. Name one NAME.FORMAT.json.")
    try:
        return {**json.loads(files[0].read_bytes()), "folder": files[0].resolve().parent}
    except (OSError, ValueError, TypeError) as fault:
        raise InputError(
            f"{files[0]} cannot be read ({fault}). Name an export's folder or its NAME.FORMAT.json."
        ) from None
