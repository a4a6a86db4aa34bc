"""Runs a USD file in Omniverse PhysX, on the CPU."""

from __future__ import annotations

import math
from importlib import metadata
from typing import Any

import protocol  # isort: split

import numpy as np
import ovphysx
import ovstage
from ovphysx.types import GlobalConfigKey, SimObjectType

MOTION = ["position", "orientation", "linearVelocity", "angularVelocity"]
MAKE = ["mass", "inertia", "shapeCount", "centerOfMassPosition"]


def start() -> Any:
    ovphysx.enable_python_logging()
    schemas = metadata.distribution("physx-usd-schemas").locate_file("physx_usd_schemas")
    folders = [f"{schemas}/{name}/resources" for name in ("PhysxSchema", "OmniUsdPhysicsDeformableSchema")]
    ovstage.population.register_usd_schemas([*folders, str(ovphysx.newton_schema_root())])
    ovphysx.PhysX.set_cpu_mode(True)
    # Scree runs a job on each core already, and PhysX's threads spin while they wait.
    ovphysx.set_global_config(GlobalConfigKey.NUM_THREADS, 0)
    return ovphysx.PhysX()


class Omniverse(protocol.World):
    def __init__(self, request: protocol.Json) -> None:
        super().__init__(request)
        self.stage = ovstage.Stage("scree")
        with protocol.logged("ovphysx") as said:
            ovstage.population.open_usd(self.stage, request["file"], ordinal=1, domains=ovstage.PopulationDomain.ALL)
            self.stage.advance_write_floor(ordinal=1).wait()
            physx.wait_task(physx.attach_ovstage(self.stage, read_ordinal=1))
            ovphysx.flush_log()
        about_file = [each for each in said if "CUDA" not in each and "carb.tasking" not in each]
        self.notes += [f"ovphysx says: {each}" for each in about_file[: protocol.MOST_NOTES]]
        kinds = (SimObjectType.RIGID_BODY, SimObjectType.ARTICULATION_LINK)
        self.kinds = [kind for kind in kinds if self.read(kind, ["mass"])]
        self.made = {path: values for kind in self.kinds for path, values in self.read(kind, MAKE).items()}

    @staticmethod
    def read(kind: Any, names: list[str]) -> dict[str, dict[str, protocol.Array]]:
        found: dict[str, dict[str, protocol.Array]] = {}
        with physx.read_sync(kind, names) as result:
            for group in result.groups:
                name = result.dictionary.token_to_string(group.attribute)
                rows = [each.numpy().copy() for each in group.tensors]
                paths = result.dictionary.get_path_strings(group.prim_list)
                for path, row in zip(paths, rows if group.is_array else rows[0]):
                    found.setdefault(path, {})[name] = row
        return found

    def body(self, path: str) -> protocol.Json | None:
        made = self.made.get(path)
        return made and protocol.described(made["mass"].item(), made["inertia"], made["shapeCount"].item()) or None

    def states(self) -> protocol.Array:
        now = {path: values for kind in self.kinds for path, values in self.read(kind, MOTION).items()}
        rows = np.array([np.concatenate([now[path][name] for name in MOTION]) for path in self.paths])
        centers = np.array([self.made[path]["centerOfMassPosition"] for path in self.paths])
        return protocol.frame_states(rows[:, :7], centers, rows[:, 7:])

    def advance(self, frames: int) -> None:
        for _ in range(self.steps_in(frames)):
            physx.step_sync(self.step)

    def aim(self, targets: list[protocol.Target]) -> None:
        names = ["jointPositionTarget", "jointVelocityTarget"]
        kept = self.read(SimObjectType.ARTICULATION_JOINT, names)
        for path, turns, *values in targets:
            if path not in kept:
                raise protocol.RefusedError(f"it takes no target for {path}, which is in no articulation.")
            for name, value in zip(names, values):
                kept[path][name][:] = math.degrees(value) if turns else value
        paths = ovstage.PathDictionary(self.stage)
        with physx.write_sync(SimObjectType.ARTICULATION_JOINT, names) as session:
            for group in session.groups:
                for path, tensor in zip(paths.get_path_strings(group.prim_list), group.tensors):
                    tensor.assign(kept[path][names[group.attribute_index]])
                session.commit_sync(group)

    def close(self) -> None:
        physx.wait_all()
        physx.wait_task(physx.detach_ovstage())
        self.stage.destroy()


physx = start()
protocol.serve(Omniverse)
