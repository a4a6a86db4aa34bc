"""Lists what failed for each asset of a report, and fails if anything could not be checked: verdicts.py REPORT.json."""

import json
import sys
from collections import defaultdict
from pathlib import Path


def main() -> None:
    results = json.loads(Path(sys.argv[1]).read_text())["results"]
    failures: dict[tuple[str, str, str], list[str]] = defaultdict(list)
    causes: dict[tuple[str, str, str], str] = {}
    for result in results:
        for check in result["checks"]:
            if check["status"] == "fail":
                key = ("/".join(Path(result["asset"]).parts[-2:]), result["suite"], check["name"])
                failures[key].append(result["engine"])
                causes.setdefault(key, f"{check['prim']}: {check['cause']}")
    for key, engines in failures.items():
        print(*key, *sorted(set(engines)), "|", causes[key])
    errors = [result for result in results if result["status"] == "error"]
    for result in errors:
        print("ERROR", result["asset"], result["suite"], result["engine"], result["reason"])
    assets = {result["asset"] for result in results}
    failed = {result["asset"] for result in results if result["status"] == "fail"}
    print(f"{len(assets)} assets, of which {len(failed)} fail a check; {len(errors)} errors in {len(results)} results")
    sys.exit(1 if errors else 0)


main()
