"""Writes stacks.txt beside each USD file that is named, after the seconds that each may take: how OpenUSD composes it.

The first line is "sound", "broken" if an arc leads nowhere or in a circle, "lost" if OpenUSD hangs or crashes, or
"undecided" if what lies below an instance depends on which instance OpenUSD happens to compose for all.
Then each prim has a line with its opinions, strongest first, and the targets of its relationship "to".
"""

import os
import signal
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

os.environ["PXR_WORK_THREAD_LIMIT"] = "1"  # Threads do not survive a fork.

from pxr import Pcp, Usd, UsdUtils  # noqa: E402

BROKEN = ("Cycle detected", "Unresolved", "Could not open")


def describe(prim: Any) -> Iterator[str]:
    for child in prim.GetFilteredChildren(Usd.TraverseInstanceProxies(Usd.PrimAllPrimsPredicate)):
        stack = " ".join(f"{Path(spec.layer.realPath).stem}{spec.path}" for spec in child.GetPrimStack())
        to = child.GetRelationship("to")
        # Below instances, targets depend on which of them OpenUSD happens to compose for all.
        targets = " ".join(map(str, to.GetTargets())) if to and not child.IsInstanceProxy() else ""
        yield f"{child.GetPath()}: {stack} -> {targets}"
        yield from describe(child)


def below(cache: Any, path: Any) -> list[Any]:
    """The prims below a path with their opinions, composed for this very path and shared with no other."""
    cache.RequestPayloads([path], [])
    index = cache.ComputePrimIndex(path)[0]
    names = index.ComputePrimChildNames()[0]
    return [(name, opinions(cache, path.AppendChild(name)), below(cache, path.AppendChild(name))) for name in names]


def opinions(cache: Any, path: Any) -> list[str]:
    cache.RequestPayloads([path], [])
    return [f"{spec.layer.identifier}{spec.path}" for spec in cache.ComputePrimIndex(path)[0].primStack]


def is_undecided(stage: Any) -> bool:
    cache = Pcp.Cache(Pcp.LayerStackIdentifier(stage.GetRootLayer()), usd=True)
    seen: dict[Any, list[Any]] = {}
    for prim in Usd.PrimRange.Stage(stage, Usd.TraverseInstanceProxies(Usd.PrimAllPrimsPredicate)):
        cache.RequestPayloads([prim.GetPath()], [])
        if prim.IsInstance():
            own = below(cache, prim.GetPath())
            if seen.setdefault(prim.GetPrototype().GetPath(), own) != own:
                return True
    return False


def compose(file: Path) -> str:
    # The stage's own list of errors leaves out those below instances.
    log = UsdUtils.CoalescingDiagnosticDelegate()
    stage = Usd.Stage.Open(str(file))
    broken = any(kind in error.commentary for error in log.TakeUncoalescedDiagnostics() for kind in BROKEN)
    if is_undecided(stage):
        return "undecided"
    return "\n".join(["broken" if broken else "sound", *describe(stage.GetPseudoRoot())])


def main(cpu_seconds: float, files: list[Path]) -> None:
    Usd.Stage.CreateInMemory()  # Loads the plug-ins once.
    for file in files:
        answer = file.with_name("stacks.txt")
        answer.write_text("lost", encoding="utf-8")
        if os.fork() == 0:
            signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
            answer.write_text(compose(file), encoding="utf-8")
            os._exit(0)
        os.wait()


if __name__ == "__main__":
    main(float(sys.argv[1]), [Path(name) for name in sys.argv[2:]])
