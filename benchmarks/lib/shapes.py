"""Usage: shapes.py PEER.json FOLDER COMMAND... Runs the command that fills FOLDER, and compares it with the peer."""
import csv
import json
import resource
import statistics
import subprocess
import sys
from pathlib import Path

# How far the means may differ, as a share of the peer's, which is of a few random shapes.
TOLERANCES = {"triangles": 0.25, "sphericity": 0.06, "convexity": 0.02, "angularity_deg": 0.25}


def main(peer_file: str, folder: str, *command: str) -> None:
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    peer = json.loads(Path(peer_file).read_text())
    rows = list(csv.DictReader(Path(folder, "prototypes.csv").read_text().splitlines()))
    rate = len(rows) / (usage.ru_utime + usage.ru_stime)
    peer_rate = peer["shapes_per_cpu_second"]
    print(f"{peer['preset']}, {len(rows)} shapes: {rate:.0f} per CPU second, NumPy {peer_rate}")
    print(f"  {rate / peer_rate:.1f} times NumPy (target at 2000 shapes: 10; goal: 30)")
    print(f"  peak memory {usage.ru_maxrss / 1024:.0f} MB (target: under 1024)")
    for column, tolerance in TOLERANCES.items():
        ours, theirs = statistics.mean(float(row[column]) for row in rows), peer["mean"][column]
        print(f"  mean {column} {ours:.4g}, NumPy {theirs:.4g}")
        if abs(ours / theirs - 1) > tolerance:
            sys.exit(f"{column} differs from the peer's by more than {tolerance:.0%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
