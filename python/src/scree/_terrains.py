"""The numbers of a terrain, from a preset's name or a terrain.json."""

from __future__ import annotations

import difflib
import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from scree._call import InputError, PathLike
from scree._launch import HOME

FORMAT = 1
SHIPPED = HOME / "terrain/presets"


@dataclass(frozen=True)
class Terrain:
    """Granular ground, as measured under a gravity."""

    stiffness: float
    """In N/m3. A level plate that is pressed in bears 0.875 times this, times its depth and its area."""
    friction: float
    density: float
    gravity: float = 9.81

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            least = "0 or more" if name in ("friction", "density") else "above 0"
            number = isinstance(value, int | float) and not isinstance(value, bool) and math.isfinite(value)
            if not number or value < 0 or (value == 0 and least == "above 0"):
                raise InputError(f"A terrain's {name} cannot be {value!r}. Use a number that is {least}.")

    @staticmethod
    def of(terrain: TerrainLike) -> Terrain:
        """From a preset's name, a terrain.json or its folder, or what scree.terrain returned."""
        if isinstance(terrain, Terrain):
            return terrain
        if isinstance(terrain, Mapping):
            return _parse(terrain, "The terrain")
        file = _find(terrain)
        try:
            return _parse(json.loads(file.read_bytes()), str(file))
        except InputError:
            raise
        except (OSError, ValueError, RecursionError) as failure:
            raise InputError(f"{file}: {failure}. Give a terrain.json that scree terrain wrote.") from None


TerrainLike = Terrain | PathLike | Mapping[str, Any]


def _find(name: PathLike) -> Path:
    shipped = {file.stem: file for file in sorted(SHIPPED.glob("*.json"))}
    path = Path(name)
    if isinstance(name, str) and name.lower() in shipped:
        return shipped[name.lower()]
    if (path / "terrain.json").exists():
        return path / "terrain.json"
    if path.is_file():
        return path
    if str(name).lower() in json.loads((SHIPPED.parent / "bulk.json").read_bytes()):
        raise InputError(
            f"The grains of {name} are too large for a foot to feel them as one ground. Pour a bed with "
            f'scree.settle("{name}", bed="0.5x0.5"), and export it to "mjcf" as loose grains or as a heightfield.'
        )
    near = difflib.get_close_matches(str(name), shipped, 1)
    fix = f"Did you mean {near[0]}?" if near else f"Use the path of a terrain.json, or one of: {', '.join(shipped)}."
    raise InputError(f"There is no terrain {name}. {fix}")


def _parse(document: object, source: str) -> Terrain:
    keys = ("stiffnessNM3", "friction", "bulkDensityKgM3", "gravityMps2")
    if not isinstance(document, Mapping) or not all(key in document for key in ("format", *keys)):
        raise InputError(f"{source}: it needs format, {', '.join(keys)}. Give a terrain.json that scree terrain wrote.")
    if document["format"] != FORMAT:
        raise InputError(f"{source}: this Scree reads only format {FORMAT}. Use a newer Scree.")
    try:
        return Terrain(*(document[key] for key in keys))
    except InputError as refusal:
        raise InputError(f"{source}: {refusal}") from None
