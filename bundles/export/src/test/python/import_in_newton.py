"""Prints as JSON what Newton's importer makes of a stage: import_in_newton.py FILE."""

import contextlib
import json
import sys

with contextlib.redirect_stdout(sys.stderr):
    import newton
    import warp

    warp.config.quiet = True
    builder = newton.ModelBuilder()
    builder.add_usd(sys.argv[1])

json.dump(
    {
        "masses": [float(mass) for mass in builder.body_mass],
        "places": [list(pose.p) for pose in builder.body_q],
        "frictions": [float(mu) for mu in builder.shape_material_mu],
        "highestStop": max((float(stop) for stop in builder.joint_limit_upper if stop < 1e3), default=0),
        "gravity": list(builder.gravity),
    },
    sys.stdout,
)
