"""Runs a USD file in Newton's solver Steel, on the CPU."""

from __future__ import annotations

import warnings

import protocol  # isort: split

import newton
import numpy as np
import warp
from newton.solvers import SolverSteel

LEAST_ROWS = 1024
ROWS_PER_SHAPE = 96


class Newton(protocol.World):
    def __init__(self, request: protocol.Json) -> None:
        super().__init__(request)
        with warnings.catch_warnings(record=True) as said, protocol.logged("newton") as logged:
            warnings.simplefilter("always")
            self.build(request["file"], request["solver"])
        told = logged + [str(each.message) for each in said if each.category in (newton.NewtonWarning, UserWarning)]
        # Its layer gives every material a rolling friction, and Scree says where that counts.
        self.notes += [f"Newton says: {each}" for each in told if "rolling friction" not in each][: protocol.MOST_NOTES]
        self.settings.update(request["solver"], solver="steel")
        self.centers = self.model.body_com.numpy()

    def build(self, file: str, options: protocol.Json) -> None:
        builder = newton.ModelBuilder()
        self.imported = builder.add_usd(file, load_visual_shapes=False, apply_up_axis_from_stage=True)
        self.model = builder.finalize()
        rows = max(LEAST_ROWS, ROWS_PER_SHAPE * self.model.shape_count)
        self.solver = SolverSteel(self.model, free_body_constraint_max=rows, **options)
        self.pipeline = newton.CollisionPipeline(self.model)
        self.contacts, self.control = self.pipeline.contacts(), self.model.control()
        self.state, after = self.model.state(), self.model.state()
        newton.eval_fk(self.model, self.model.joint_q, self.model.joint_qd, self.state)
        # Replaying a graph spares Python some hundred kernel launches a step.
        with warp.ScopedCapture() as capture:
            self.state.clear_forces()
            self.pipeline.collide(self.state, self.contacts)
            self.solver.step(self.state, after, self.control, self.contacts, self.step)
            self.state.assign(after)
        self.graph, self.after = capture.graph, after

    def body(self, path: str) -> protocol.Json | None:
        index = self.imported["path_body_map"].get(path)
        if index is None:
            return None
        colliders = np.count_nonzero(self.model.shape_body.numpy() == index)
        mass, inertia = self.model.body_mass.numpy()[index], self.model.body_inertia.numpy()[index]
        return protocol.described(mass, inertia, int(colliders))

    def states(self) -> protocol.Array:
        rows = [self.imported["path_body_map"][path] for path in self.paths]
        poses, velocities = self.state.body_q.numpy()[rows], self.state.body_qd.numpy()[rows]
        return protocol.frame_states(poses, self.centers[rows], velocities)

    def advance(self, frames: int) -> None:
        for _ in range(self.steps_in(frames)):
            warp.capture_launch(self.graph)
        if self.solver.constraint_overflow.numpy().any():
            raise protocol.OverflowedError("it ran out of room, and dropped contacts")

    def aim(self, targets: list[protocol.Target]) -> None:
        for path, _, position, velocity in targets:
            joint = self.imported["path_joint_map"].get(path)
            if joint is None or self.model.joint_articulation.numpy()[joint] < 0:
                raise protocol.RefusedError(f"it takes no target for {path}, which is in no articulation.")
            self.control.joint_target_q.numpy()[self.model.joint_target_q_start.numpy()[joint]] = position
            self.control.joint_target_qd.numpy()[self.model.joint_qd_start.numpy()[joint]] = velocity


warp.set_device("cpu")
protocol.serve(Newton)
