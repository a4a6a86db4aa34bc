"""The parts of benchmarks/sweep. Each fails on a wrong answer, and never on a time."""

import json
import os
import random
import re
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

SCREE = sys.argv[1]
HEAP_MB = 24
QUICK = "--quick" in sys.argv
BALL = """#usda 1.0
(
    defaultPrim = "Ball"
    metersPerUnit = 1
    upAxis = "Z"
)
def Sphere "Ball" (apiSchemas = ["PhysicsRigidBodyAPI", "PhysicsCollisionAPI"])
{
    double radius = %r
}
"""


def require(condition: bool, message: str) -> None:
    if not condition:
        sys.exit(f"sweep: {message}")


def plan(name: str, **members: object) -> str:
    Path(f"{name}.json").write_text(json.dumps(members))
    return f"{name}.json"


def balls(count: int) -> str:
    """A folder of assets that all differ, since equal ones would be checked once."""
    folder = Path(f"balls{count}")
    folder.mkdir(exist_ok=True)
    for number in range(count):
        (folder / f"ball{number}.usda").write_text(BALL % (0.05 + 0.1 * number / count))
    return str(folder)


def start(*arguments: str, java: str = "") -> "subprocess.Popen[bytes]":
    options = f"{os.environ.get('SCREE_JAVA_OPTS', '')} {java} {'-XX:TieredStopAtLevel=1' if QUICK else ''}"
    with open("out.txt", "wb") as out, open("err.txt", "wb") as err:
        return subprocess.Popen(
            [SCREE, "sweep", *arguments], stdout=out, stderr=err, env=os.environ | {"SCREE_JAVA_OPTS": options}
        )


def finish(process: "subprocess.Popen[bytes]", jobs: int, due: int) -> None:
    status, out = process.wait(), Path("out.txt").read_text()
    require(
        status == 0 and f"\n{jobs} passed, 0 failed" in out and f"Ran {due} of {jobs} " in out,
        f"expected {jobs} passes and {due} jobs to run, but got status {status}:\n{out}{Path('err.txt').read_text()}",
    )


def stored(out: str) -> dict[Path, str]:
    """A result holds its job's wall time, so a repeat changes its text."""
    return {file: file.read_text() for file in Path(out).glob("results/*/*.json")}


def children(pid: int) -> list[int]:
    found = subprocess.run(["ps", "-o", "pid=", "--ppid", str(pid)], capture_output=True, check=False)
    return [int(word) for word in found.stdout.split()]


def status_field(pid: int, name: str) -> str:
    """Empty once the process has ended."""
    try:
        found = re.search(rf"{name}:\s+(\w+)", Path(f"/proc/{pid}/status").read_text())
    except OSError:
        return ""
    return found[1] if found else ""


def kill() -> None:
    jobs, kills = (200, 1) if QUICK else (1000, 12)
    suites = ["lint"] if QUICK else ["slope-drop", "ground-drop"]
    file = plan("kill", assets=balls(jobs // len(suites)), suites=suites, engines="physx")
    moments = random.Random(1)
    finished: dict[Path, str] = {}
    counts = []
    # Some kills come while it starts, plans or merges; the rest come some time after a number of results.
    targets = sorted(moments.randrange(1, jobs) for _ in range(kills))
    for target in targets if QUICK else [0, 0, *targets, jobs, jobs]:
        process = start(file)
        while process.poll() is None and sum(1 for _ in Path("output/kill").glob("results/*/*.json")) < target:
            time.sleep(0.05)
        time.sleep(moments.uniform(0, 0.1 if 0 < target < jobs else 3))
        workers = children(process.pid)
        process.kill()
        process.wait()
        deadline = time.monotonic() + 60
        while any(status_field(worker, "State") not in ("", "Z") for worker in workers):
            require(time.monotonic() < deadline, "a worker outlived its coordinator")
            time.sleep(0.05)
        now = stored("output/kill")
        require(finished.items() <= now.items(), "a finished job was lost or repeated")
        require(all(json.loads(text)["result"]["status"] == "pass" for text in now.values()), "a result is wrong")
        finished = now
        if process.returncode < 0:
            counts.append(len(now))
    finish(start(file), jobs, jobs - len(finished))
    require(finished.items() <= stored("output/kill").items(), "a finished job was lost or repeated")
    print(f"kill: {jobs} jobs, {len(counts)} kills, at {counts} results: none lost, none repeated, no worker left")


def late_rate(out: str) -> float:
    """Jobs a second over the second half of a sweep, when Java has started and compiled most of what it will."""
    times = sorted(file.stat().st_mtime for file in Path(out).glob("results/*/*.json"))
    late = times[len(times) // 2 - 1 :]
    return (len(late) - 1) / max(late[-1] - late[0], 1e-3)


def workers() -> None:
    seeds, shapes = (1, 1) if QUICK else (125, 20)
    file = plan(
        "workers",
        presets="crushed_gravel",
        seeds={"from": 1, "to": seeds},
        shapes=shapes,
        moisture=["dry", "wet"] if QUICK else "all",
        engines=["physx"] if QUICK else ["physx", "bullet"],
        tuning="tuned",
    )
    jobs = seeds * (2 if QUICK else 8)
    seconds, rates, answers = [], [], []
    for count in (1, 2):
        out = f"workers{count}"
        begun = time.monotonic()
        finish(start(file, f"--threads={count}", f"--out={out}"), jobs, jobs)
        seconds.append(time.monotonic() - begun)
        rates.append(late_rate(out))
        answers.append([result["checks"] for result in json.loads(Path(out, "report.json").read_text())["results"]])
        print(f"workers: {count} ran {jobs} piles in {seconds[-1]:.1f} s, the second half at {rates[-1]:.2f} a second")
    require(answers[0] == answers[1], "two workers gave other results than one")
    print(
        f"workers: two give {seconds[0] / seconds[1]:.2f} times the throughput of one from start to reports,"
        f" and {rates[1] / rates[0]:.2f} times in the second half (target: 1.7)"
    )


def memory() -> None:
    """One asset for each job is the most that a coordinator can have to hold, and lint gives the largest results."""
    for jobs in (20,) if QUICK else (1000, 10_000):
        file = plan(f"memory{jobs}", assets=balls(jobs), suites="lint")
        # Java fills whatever heap it is given before it collects, so only a small one shows what is needed.
        process = start(file, java=f"-Xmx{HEAP_MB}m -Xmn6m")
        resident = 0
        while process.poll() is None:
            resident = max(resident, int(status_field(process.pid, "VmHWM") or 0))
            time.sleep(0.05)
        finish(process, jobs, jobs)
        size = Path(f"output/memory{jobs}/report.json").stat().st_size
        print(
            f"memory: {jobs} jobs and a report.json of {size >> 20} MB in a heap of {HEAP_MB} MB:"
            f" peak {resident >> 10} MB resident"
        )


PARTS: dict[str, Callable[[], None]] = {"kill": kill, "workers": workers, "memory": memory}
chosen = [word for word in sys.argv[2:] if word != "--quick"] or list(PARTS)
require(set(chosen) <= set(PARTS), f"the parts are {', '.join(PARTS)}")
for part in chosen:
    PARTS[part]()
