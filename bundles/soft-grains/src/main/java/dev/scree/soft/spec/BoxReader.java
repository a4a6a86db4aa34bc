package dev.scree.soft.spec;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.soft.Packer;
import dev.scree.api.soft.Packing;
import dev.scree.api.soft.SoftBody;
import dev.scree.api.soft.SoftBox;
import dev.scree.files.JsonValue;
import dev.scree.soft.body.Layouts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Reads {@code box}, and puts the bodies in it. */
final class BoxReader {
    private enum Boundary {
        PERIODIC,
        WALLS
    }

    private final SpecObject keys;
    private final int dimensions;
    private final boolean periodic;

    BoxReader(JsonValue json, int dimensions) {
        keys = SpecObject.of(json, "boundary", "boundingPhi", "sides", "poses");
        this.dimensions = dimensions;
        periodic = keys.choice("boundary", Boundary.PERIODIC) == Boundary.PERIODIC;
    }

    Packing place(List<SoftBody> bodies, Packer packer, long seed) throws InterruptedException {
        if (keys.has("sides") || keys.has("poses")) {
            keys.forbid("the box is also given by \"sides\" and \"poses\"", "boundingPhi");
            return placeAsListed(bodies, packer);
        }
        JsonValue phi = keys.json().get("boundingPhi");
        phi.positive();
        try {
            return packer.scatter(bodies, phi.number(SpecObject.SMALLEST, 1), periodic, seed);
        } catch (IllegalArgumentException cramped) {
            throw phi.refusal(String.valueOf(cramped.getMessage()), "Lower it, or add bodies");
        }
    }

    private Packing placeAsListed(List<SoftBody> bodies, Packer packer) {
        SoftBox box = new SoftBox(
                keys.parts("sides", dimensions).stream()
                        .map(side -> SpecObject.positive(side))
                        .toList(),
                periodic);
        List<SpecObject> entries = keys.json().get("poses").items().stream()
                .map(entry -> SpecObject.of(entry, "position", "angle", "axis", "velocity"))
                .toList();
        List<Pose> poses = entries.stream()
                .map(entry -> new Pose(entry.vector("position", dimensions), rotation(entry)))
                .toList();
        Packing placed;
        try {
            placed = packer.place(bodies, poses, box);
        } catch (IllegalArgumentException unfit) {
            throw keys.json()
                    .refusal(
                            String.valueOf(unfit.getMessage()),
                            "Give one pose for each body, and sides with room for it");
        }
        List<Vec3> velocities = new ArrayList<>();
        for (int body = 0; body < bodies.size(); body++) {
            SpecObject entry = entries.get(body);
            velocities.addAll(Collections.nCopies(
                    bodies.get(body).shape().nodes().size(),
                    entry.has("velocity") ? entry.vector("velocity", dimensions) : Vec3.ZERO));
        }
        return placed.toBuilder().velocitiesMps(Layouts.flat(velocities)).build();
    }

    private Quat rotation(SpecObject entry) {
        if (dimensions == 2) {
            entry.forbid("a body in 2D turns in its plane", "axis");
        }
        Vec3 axis = entry.has("axis") ? entry.vector("axis", 3) : Vec3.UNIT_Z;
        if (axis.length() < SpecObject.SMALLEST) {
            throw entry.json().get("axis").refusal("it has no direction", "Write one, such as [0, 0, 1]");
        }
        return Quat.about(
                axis, entry.json().find("angle").map(JsonValue::number).orElse(0.0));
    }
}
