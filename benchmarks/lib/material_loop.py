"""Times random materials of 20 grains, generated and exported, through the package and through subprocess."""

import json
import random
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import scree

GRAINS = 20
BY_SUBPROCESS = 5


def material(number: int, bases: list[str]) -> Path:
    draw = random.Random(number)
    friction = draw.uniform(0.3, 0.8)
    preset = {
        "extends": draw.choice(bases),
        "densityKgM3": draw.uniform(900, 3000),
        "staticFriction": friction,
        "restitution": draw.uniform(0, 0.5),
    }
    file = Path(f"material{number}.json")
    file.write_text(json.dumps(preset))
    return file


def by_package(file: Path, seed: int) -> None:
    pack = scree.generate(file, shapes=GRAINS, copies=1, seed=seed, out=file.stem)
    export = scree.export(file.stem, to="mjcf", out=file.stem)
    assert pack["grains"] == Path(export["folder"], export["file"]).read_text().count("<freejoint") == GRAINS


def by_subprocess(file: Path, seed: int) -> None:
    out = f"--out=cold-{file.stem}"
    for arguments in (
        ["generate", str(file), f"--shapes={GRAINS}", "--copies=1", f"--seed={seed}", out],
        ["export", f"cold-{file.stem}", "--to=mjcf", out],
    ):
        subprocess.run([Path(sys.executable).with_name("scree"), *arguments], check=True, capture_output=True)


def seconds_each(work: Callable[[Path, int], None], files: list[Path]) -> float:
    start = time.perf_counter()
    for seed, file in enumerate(files):
        work(file, seed)
    return (time.perf_counter() - start) / len(files)


def main(count: int) -> None:
    bases = [each["name"] for each in scree.presets()]
    files = [material(number, bases) for number in range(count)]
    scree.stop()
    warm = seconds_each(by_package, files)
    cold = seconds_each(by_subprocess, files[: min(BY_SUBPROCESS, count // 3)])
    print(f"{count} materials: {warm:.2f} s each, the start included (target: 0.4 s); {cold:.1f} s through subprocess")


main(int(sys.argv[1]))
