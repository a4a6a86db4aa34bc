package dev.scree.usd.stage;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The API schemas of Newton and MuJoCo that bring others with them, as OpenUSD applies them where their plug-ins are installed. */
final class IncludedSchemas {
    private static final Map<String, List<String>> INCLUDES = Map.ofEntries(
            Map.entry("NewtonArticulationRootAPI", List.of("PhysicsArticulationRootAPI")),
            Map.entry("NewtonMassAPI", List.of("PhysicsMassAPI")),
            Map.entry("NewtonCollisionAPI", List.of("PhysicsCollisionAPI")),
            Map.entry("NewtonMeshCollisionAPI", List.of("NewtonCollisionAPI", "PhysicsMeshCollisionAPI")),
            Map.entry("NewtonSDFCollisionAPI", List.of("NewtonCollisionAPI")),
            Map.entry("NewtonMaterialAPI", List.of("PhysicsMaterialAPI")),
            Map.entry("NewtonMPMMaterialAPI", List.of("PhysicsMaterialAPI")),
            Map.entry("MjcCollisionAPI", List.of("NewtonCollisionAPI")),
            Map.entry("MjcMeshCollisionAPI", List.of("NewtonMeshCollisionAPI")),
            Map.entry("MjcMaterialAPI", List.of("NewtonMaterialAPI")));

    private IncludedSchemas() {}

    static List<String> addTo(List<String> applied) {
        return Collections.disjoint(INCLUDES.keySet(), applied)
                ? applied
                : applied.stream().flatMap(IncludedSchemas::with).distinct().toList();
    }

    private static Stream<String> with(String schema) {
        return Stream.concat(
                Stream.of(schema),
                INCLUDES.getOrDefault(schema, List.of()).stream().flatMap(IncludedSchemas::with));
    }
}
