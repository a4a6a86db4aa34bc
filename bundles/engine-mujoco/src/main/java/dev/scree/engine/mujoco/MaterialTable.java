package dev.scree.engine.mujoco;

import dev.scree.api.engine.EngineException;
import dev.scree.api.scene.Material;
import dev.scree.mujoco.MujocoWorld;
import dev.scree.support.mjcf.MujocoParameters;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;

/** What each pair of a scene's materials uses in a contact. */
final class MaterialTable {
    private static final int MOST_MATERIALS = 2000;

    private MaterialTable() {}

    /** Gives a world its table, and returns a sentence for each property that its contacts cannot have. */
    static List<String> install(MujocoWorld world, List<Material> geomMaterials, MujocoParameters parameters) {
        Map<Material, Integer> rows = new LinkedHashMap<>();
        int[] geomRows = geomMaterials.stream()
                .mapToInt(material -> rows.computeIfAbsent(material, added -> rows.size()))
                .toArray();
        boolean exact = parameters.hasRigidContacts() && !parameters.hasNativeContacts();
        if (!parameters.hasNativeContacts()) {
            world.setMaterials(geomRows, pairs(rows.keySet(), exact), parameters.stickSpeedMps());
        }
        List<String> substitutions = new ArrayList<>();
        if (!exact && rows.keySet().stream().anyMatch(material -> material.restitution() > 0)) {
            substitutions.add("Restitution is left out, since MuJoCo's own contacts have none.");
        }
        if (!exact
                && rows.keySet().stream()
                        .anyMatch(material -> material.staticFriction() != material.dynamicFriction())) {
            substitutions.add(
                    "Dynamic friction stands for static friction, since MuJoCo's own contacts have one coefficient.");
        }
        return substitutions;
    }

    private static double[] pairs(Set<Material> materials, boolean exact) {
        if (materials.size() > MOST_MATERIALS) {
            throw new EngineException(
                    EngineException.Kind.REFUSED,
                    "the scene has " + materials.size() + " different materials and MuJoCo takes " + MOST_MATERIALS
                            + "; share them between colliders");
        }
        return materials.stream()
                .flatMap(first -> materials.stream().map(first::against))
                .flatMapToDouble(pair -> DoubleStream.of(
                        exact ? pair.staticFriction() : pair.dynamicFriction(),
                        pair.dynamicFriction(),
                        pair.restitution(),
                        pair.rollingResistanceM()))
                .toArray();
    }
}
