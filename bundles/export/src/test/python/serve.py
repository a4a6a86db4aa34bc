"""Steps exports for another process.

Each line is an export's file to load, or the time to reach; each is answered by the bodies.
"""

import json
import sys
from pathlib import Path

import run_mujoco
import run_pybullet

for line in sys.stdin:
    verb, argument = line.rstrip("\n").split(" ", 1)
    if verb == "load":
        file = Path(argument)
        world = (
            run_mujoco.World(argument, "start") if file.suffix == ".xml" else run_pybullet.World(file.parent, "script")
        )
        done = 0
    else:
        wanted = int(float(argument) / world.step + 0.5)
        world.advance(wanted - done)
        done = wanted
    print(json.dumps(world.bodies()), flush=True)
