package dev.scree.jobs;

import dev.scree.api.check.Check;
import dev.scree.api.check.Job;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import dev.scree.api.engine.EngineException;
import dev.scree.api.scene.Scene;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Builds checks, and the result that they add up to. */
public final class Verdicts {
    private Verdicts() {}

    /** Passes when the value is at most the limit. A value that is not a number fails. */
    public static Check.Builder atMost(String name, double value, double limit) {
        return Check.builder(name, value <= limit ? Status.PASS : Status.FAIL)
                .value(value)
                .limit(limit, Check.Bound.MOST);
    }

    /** Passes when the value is at least the limit. A value that is not a number fails. */
    public static Check.Builder atLeast(String name, double value, double limit) {
        return Check.builder(name, value >= limit ? Status.PASS : Status.FAIL)
                .value(value)
                .limit(limit, Check.Bound.LEAST);
    }

    /** The finished check, with a cause and a fix if it failed. */
    public static Check explained(Check.Builder builder, String cause, String fix) {
        Check check = builder.build();
        return check.status() == Status.FAIL ? builder.cause(cause).fix(fix).build() : check;
    }

    /** A blow-up fails the check {@code finite}; any other failure of the engine leaves it unchecked. */
    public static Check.Builder of(EngineException failure) {
        String message = String.valueOf(failure.getMessage());
        return failure.kind() == EngineException.Kind.BLOW_UP
                ? blowUp(message)
                : Check.builder("finite", Status.ERROR).cause(message);
    }

    public static Check.Builder blowUp(String what) {
        return Check.builder("finite", Status.FAIL)
                .cause("The simulation blew up: " + what)
                .fix(
                        "Look for bodies that start inside each other and for extreme masses or inertias, or shorten the engine's step.");
    }

    /** The result of a job's checks. Its reason comes from the first that could not be made, or else the first that failed. */
    public static Result.Builder of(Job job, List<Check> checks) {
        for (Status status : List.of(Status.ERROR, Status.FAIL)) {
            Optional<Check> first =
                    checks.stream().filter(check -> check.status() == status).findFirst();
            if (first.isPresent()) {
                return Result.builder(job, status)
                        .checks(checks)
                        .reason(first.get().name() + ": " + first.get().cause());
            }
        }
        if (!checks.isEmpty() && checks.stream().allMatch(check -> check.status() == Status.SKIP)) {
            return Result.builder(job, Status.SKIP)
                    .checks(checks)
                    .reason(checks.get(0).cause());
        }
        return Result.builder(job, Status.PASS).checks(checks);
    }

    /** The check if the run got far enough to make it, and otherwise a skip of the same name. */
    public static Check onlyIf(boolean reached, Check check) {
        return reached
                ? check
                : Check.builder(check.name(), Status.SKIP)
                        .cause("Not reached, since an earlier check failed.")
                        .build();
    }

    /** The note that says whose contacts a simulation with these settings had. */
    public static String contactModel(Map<String, Object> settings) {
        return "scree".equals(settings.get("contactModel"))
                ? "Contact model: scree. It is Scree's own, so an export will move otherwise."
                : "Contact model: stock. The engine ran unmodified.";
    }

    public static Check noCollider(String body) {
        return Check.builder("collider", Status.FAIL)
                .prim(body)
                .cause("The rigid body has no collider, so it falls through everything.")
                .fix(
                        "Give it a collider. In USD, apply PhysicsCollisionAPI to a mesh under it, with the approximation convexHull.")
                .build();
    }

    public static Check brokenCollider(String collider, String why) {
        return Check.builder("collider", Status.FAIL)
                .prim(collider)
                .cause("The collider cannot be built: " + why + (why.endsWith(".") ? "" : "."))
                .fix("Give it a shape with volume, or remove it.")
                .build();
    }

    /** The check that an asset has a rigid body to simulate, when it has not. It does not apply to a deformable one. */
    public static Check noRigidBody(Scene scene) {
        if (!scene.deformables().isEmpty()) {
            return Check.builder("rigid-body", Status.SKIP)
                    .cause("The asset's bodies are deformable, which the suite soft-drop judges.")
                    .build();
        }
        return Check.builder("rigid-body", Status.FAIL)
                .cause("The asset has no rigid body, so nothing can move.")
                .fix(
                        "In USD, apply PhysicsRigidBodyAPI to its root prim, and PhysicsCollisionAPI to a mesh under it. In MJCF, give its body a freejoint.")
                .build();
    }
}
