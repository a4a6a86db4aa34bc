"""A simulator's side of the talk with Scree: one line of JSON answers each that arrives.

load     {file, bodies, frame, step, ...} -> {bodies, states, settings, notes}
advance  {frames, targets}                -> {states, seconds}
save     {file}                           -> {}
Any failure is answered with {error, kind}.
"""

from __future__ import annotations

import abc
import base64
import contextlib
import json
import logging.handlers
import os
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

Json = dict[str, Any]
Array = NDArray[Any]
Target = tuple[str, bool, float, float]  # A joint's path, whether it turns, and its position and velocity.

MOST_NOTES = 10  # Of a simulator's own complaints.

# Simulators print from native code, so the replies move to a descriptor of their own before any is imported.
_replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
os.dup2(2, 1)


class RefusedError(Exception):
    """Its message is for the user."""

    kind = "REFUSED"


class OverflowedError(RefusedError):
    kind = "OVERFLOW"


class World(abc.ABC):
    """A file that a simulator has loaded, in the simulator's own units."""

    ending: str | None = None  # Of the files that save() writes.

    def __init__(self, request: Json) -> None:
        self.paths: list[str] = request["bodies"]
        self.frame: float = request["frame"]
        self.step: float = request["step"]
        self.settings: Json = {}
        self.notes: list[str] = []
        self._frames = 0

    @abc.abstractmethod
    def body(self, path: str) -> Json | None:
        """Its mass, its principal inertia if known, and its number of colliders; None if it was not imported."""

    @abc.abstractmethod
    def states(self) -> Array:
        """For each path: position, rotation as x, y, z, w, the velocity of its origin, and its spin."""

    @abc.abstractmethod
    def advance(self, frames: int) -> None: ...

    def steps_in(self, frames: int) -> int:
        """A step need not divide a frame, so each frame ends on the nearest step."""
        before = round(self._frames * self.frame / self.step)
        self._frames += frames
        return round(self._frames * self.frame / self.step) - before

    def aim(self, targets: list[Target]) -> None:
        raise RefusedError("it has no drives")

    def save(self, file: str) -> None:
        raise RefusedError("it saves no file")

    def close(self) -> None:  # noqa: B027 - Most simulators have nothing to free by hand.
        pass


def frame_states(poses: Array, centers: Array, velocities: Array) -> Array:
    """States from poses, centres of mass within them, and those centres' velocities followed by the spins."""
    poses = poses.astype(float)
    axis, w, spin = poses[:, 3:6], poses[:, 6:7], velocities[:, 3:]
    arm = centers + 2 * np.cross(axis, np.cross(axis, centers) + w * centers)
    return np.hstack([poses, velocities[:, :3] - np.cross(spin, arm), spin])


def described(mass: float, inertia: Array, colliders: int) -> Json:
    moments = np.linalg.eigvalsh(np.reshape(inertia, (3, 3)).astype(float))
    return {"mass": float(mass), "inertia": moments.tolist(), "colliders": int(colliders)}


@contextlib.contextmanager
def logged(logger: str) -> Iterator[list[str]]:
    """A list that holds a logger's warnings and errors once the block has ended."""
    handler = logging.handlers.BufferingHandler(sys.maxsize)
    handler.setLevel(logging.WARNING)
    logging.getLogger(logger).addHandler(handler)
    messages: list[str] = []
    try:
        yield messages
    finally:
        logging.getLogger(logger).removeHandler(handler)
        messages += (record.getMessage() for record in handler.buffer)


def serve(load: Callable[[Json], World]) -> None:
    world: World | None = None
    for line in sys.stdin.buffer:
        request = json.loads(line)
        try:
            if request["do"] == "load" or world is None:
                if world is not None:
                    world.close()
                world = None
                world = load(request)
            reply = json.dumps(_answer(world, request), allow_nan=False)
        except RefusedError as refusal:
            reply = json.dumps({"error": str(refusal), "kind": refusal.kind})
        except Exception as fault:
            traceback.print_exc()
            reply = json.dumps({"error": f"{type(fault).__name__}: {fault}"[:500], "kind": RefusedError.kind})
        print(reply, file=_replies, flush=True)
    os._exit(0)  # Some simulators hang or crash as they shut down.


def _answer(world: World, request: Json) -> Json:
    if request["do"] == "save":
        world.save(request["file"])
        return {}
    if request["do"] == "load":
        bodies = [world.body(path) or False for path in world.paths]
        reply: Json = {"bodies": bodies, "settings": world.settings, "notes": world.notes}
        if world.ending:
            reply["ending"] = world.ending
        if not all(bodies):
            return reply
    else:
        if request["targets"]:
            world.aim(request["targets"])
        start = time.perf_counter()
        world.advance(request["frames"])
        reply = {"seconds": time.perf_counter() - start}
    states = np.ascontiguousarray(world.states(), "<f8").tobytes() if world.paths else b""
    return {**reply, "states": base64.b64encode(states).decode("ascii")}
