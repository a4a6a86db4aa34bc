package dev.scree.support.scene;

import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.engine.CookedBody;
import dev.scree.api.export.UnitScale;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.DeformableBody;
import dev.scree.api.scene.Drive;
import dev.scree.api.scene.Elasticity;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Mimic;
import dev.scree.api.scene.Scene;
import dev.scree.support.joints.JointLosses;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The engine's units against real ones. Gravity and moduli follow from them, which leaves the motion, friction and restitution unchanged. */
public record EngineUnits(double length, double mass, double time) {
    public static final EngineUnits REAL = new EngineUnits(1, 1, 1);

    public static EngineUnits of(UnitScale scale) {
        return new EngineUnits(scale.length(), scale.mass(), scale.time());
    }

    public double speed() {
        return length / time;
    }

    /** Of a joint's coordinate. */
    public double travel(boolean turns) {
        return turns ? 1 : length;
    }

    /** Of a torque or a force. */
    public double effort(boolean turns) {
        return mass * length * (turns ? length : 1) / (time * time);
    }

    public Scene toEngine(Scene scene) {
        return withScaledMimics(scene.toBuilder()
                .gravityMps2(scene.gravityMps2().times(speed() / time))
                .bodies(scene.bodies().stream().map(this::toEngine).toList())
                .deformables(scene.deformables().stream().map(this::toEngine).toList())
                .joints(scene.joints().stream().map(this::toEngine).toList())
                .build());
    }

    public Settings toEngine(Settings settings, List<Setting> declared) {
        Settings scaled = settings;
        for (Setting setting : declared) {
            if (scales(setting) && settings.has(setting.key())) {
                scaled = scaled.with(setting.key(), settings.number(setting.key(), 0) * factor(setting));
            }
        }
        return scaled;
    }

    public Map<String, Object> toReal(Map<String, Object> used, List<Setting> declared) {
        Map<String, Object> real = new LinkedHashMap<>(used);
        for (Setting setting : declared) {
            if (scales(setting) && real.get(setting.key()) instanceof Number value) {
                real.put(setting.key(), value.doubleValue() / factor(setting));
            }
        }
        real.put("lengthScale", length);
        real.put("massScale", mass);
        if (time != 1) {
            real.put("timeScale", time);
            real.computeIfPresent("longestStep", (key, step) -> ((Number) step).doubleValue() / time);
        }
        return real;
    }

    public CookedBody toReal(CookedBody body) {
        return CookedBody.builder(
                        body.massKg() / mass,
                        body.inertiaKgM2().times(1 / (mass * length * length)),
                        body.colliderCount())
                .hulls(body.hulls().stream()
                        .map(hull -> hull.scaled(1 / length))
                        .toList())
                .build();
    }

    private static boolean scales(Setting setting) {
        return setting.kind() == Setting.Kind.LENGTH
                || setting.kind() == Setting.Kind.SPEED
                || setting.kind() == Setting.Kind.TIME;
    }

    private double factor(Setting setting) {
        return setting.kind() == Setting.Kind.TIME ? time : setting.kind() == Setting.Kind.SPEED ? speed() : length;
    }

    private Body toEngine(Body body) {
        Body.Builder scaled = body.toBuilder()
                .pose(body.pose().scaled(length))
                .linearVelocityMps(body.linearVelocityMps().times(speed()))
                .angularVelocityRadps(body.angularVelocityRadps().times(1 / time))
                .linearDampingPerS(body.linearDampingPerS() / time)
                .angularDampingPerS(body.angularDampingPerS() / time)
                .surfaceVelocityMps(body.surfaceVelocityMps().times(speed()))
                .surfaceSpinRadps(body.surfaceSpinRadps().times(1 / time))
                .colliders(body.colliders().stream().map(this::toEngine).toList());
        body.trajectory().ifPresent(real -> scaled.trajectory(real.scaled(time, length)));
        body.mass().ifPresent(real -> scaled.mass(real.scaled(length, mass)));
        return scaled.build();
    }

    /** A pascal is a kg per m and per squared second. */
    private DeformableBody toEngine(DeformableBody body) {
        Elasticity real = body.elasticity();
        return body.toBuilder()
                .mesh(body.mesh().moved(node -> node.times(length)))
                .massKg(body.massKg() * mass)
                .elasticity(new Elasticity(
                        real.youngsModulusPa() * mass / length / (time * time),
                        real.poissonRatio(),
                        real.dampingPerSecond() / time))
                .build();
    }

    private Collider toEngine(Collider collider) {
        Material material = collider.material();
        Collider.Builder scaled = collider.toBuilder()
                .shape(collider.shape().scaled(length))
                .pose(collider.pose().scaled(length))
                .material(material.toBuilder()
                        .rollingResistanceM(material.rollingResistanceM() * length)
                        .build());
        collider.contactOffsetM().ifPresent(offset -> scaled.contactOffsetM(offset * length));
        collider.restOffsetM().ifPresent(offset -> scaled.restOffsetM(offset * length));
        return scaled.build();
    }

    private Joint toEngine(Joint joint) {
        return joint.toBuilder()
                .frameA(joint.frameA().scaled(length))
                .frameB(joint.frameB().scaled(length))
                .coordinates(joint.coordinates().stream().map(this::toEngine).toList())
                .build();
    }

    private Coordinate toEngine(Coordinate real) {
        double travel = travel(real.turns());
        double effort = effort(real.turns());
        Coordinate.Builder scaled = real.toBuilder()
                .limits(real.lower() * travel, real.upper() * travel)
                .damping(real.damping() * effort / travel * time)
                .friction(real.friction() * effort)
                .motorEffort(real.motorEffort() * effort)
                .armature(real.armature() * effort / travel * time * time)
                .mostSpeed(real.mostSpeed() * travel / time);
        real.drive().ifPresent(drive -> {
            double gain = drive.accelerates() ? 1 / (time * time) : effort / travel;
            scaled.drive(new Drive(
                    drive.stiffness() * gain,
                    drive.damping() * gain * time,
                    drive.mostEffort() * effort,
                    drive.accelerates(),
                    drive.position().scaled(time, travel),
                    drive.velocity().scaled(time, travel / time)));
        });
        return scaled.build();
    }

    /** A ratio has a unit where a slide follows a hinge, or a hinge a slide. */
    private Scene withScaledMimics(Scene scene) {
        Set<String> turning = scene.coordinates().stream()
                .filter(Coordinate::turns)
                .map(Coordinate::name)
                .collect(Collectors.toSet());
        return JointLosses.changed(scene, (index, real) -> real.mimic()
                .map(mimic -> new Mimic(
                        mimic.leader(),
                        mimic.ratio() * travel(real.turns()) / travel(turning.contains(mimic.leader())),
                        mimic.offset() * travel(real.turns())))
                .map(mimic -> real.toBuilder().mimic(mimic).build())
                .orElse(real));
    }
}
