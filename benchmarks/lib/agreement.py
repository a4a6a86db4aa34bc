"""Tables how often each built-in engine gives the verdict of Omniverse PhysX and of Newton, in one report."""

import json
import sys
from pathlib import Path

results = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))["results"]
verdicts = {(each["engine"], each["asset"], each["suite"]): each["status"] for each in results}
for built_in in ("physx", "bullet", "mujoco"):
    cells = []
    for external in ("ovphysx", "newton"):
        jobs = [(asset, suite) for engine, asset, suite in verdicts if engine == external]
        same = [verdicts[built_in, asset, suite] == verdicts[external, asset, suite] for asset, suite in jobs]
        cells.append(f"{sum(same)} of {len(same)} with {external}")
    print(f"{built_in} agrees in {', and '.join(cells)}")
