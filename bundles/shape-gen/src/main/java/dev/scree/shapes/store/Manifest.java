package dev.scree.shapes.store;

import dev.scree.api.grain.Grain;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.Surface;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The content of {@code manifest.json}. It holds no time and no path, so equal packs give equal bytes. */
final class Manifest {
    private static final int FORMAT = 1;
    private static final String SIEVE_SIZE = "sieve_size_m";

    private Manifest() {}

    static Map<String, Object> of(GrainPack pack, Map<String, String> files) {
        List<Grain> grains = pack.grains();
        Map<String, Object> manifest = new LinkedHashMap<>();
        manifest.put("format", FORMAT);
        manifest.putAll(pack.description());
        manifest.put("grains", grains.size());
        manifest.put(
                "totalMassKg",
                grains.stream()
                        .mapToDouble(grain -> grain.massesKg().getOrDefault(grain.moisture(), 0.0))
                        .sum());
        if (!grains.isEmpty()) {
            manifest.put("diameter", SizePercentiles.of(grains, Grain::diameterM));
            if (grains.stream().allMatch(grain -> Double.isFinite(sieveSizeM(grain)))) {
                manifest.put("sieveSize", SizePercentiles.of(grains, Manifest::sieveSizeM));
            }
        }
        Map<String, Object> states = new LinkedHashMap<>();
        pack.surfaces()
                .forEach((state, surface) -> states.put(
                        state.id(),
                        state(
                                surface,
                                grains.stream()
                                        .filter(grain -> grain.moisture() == state)
                                        .count())));
        manifest.put("moisture", states);
        manifest.put("labels", pack.labels());
        manifest.put("files", files);
        manifest.put("notes", pack.notes());
        return manifest;
    }

    private static double sieveSizeM(Grain grain) {
        return grain.groundTruth().get(SIEVE_SIZE) instanceof Double size ? size : Double.NaN;
    }

    private static Map<String, Object> state(Surface surface, long grains) {
        Map<String, Object> state = new LinkedHashMap<>();
        state.put("grains", grains);
        state.put("staticFriction", surface.material().staticFriction());
        state.put("dynamicFriction", surface.material().dynamicFriction());
        state.put("restitution", surface.material().restitution());
        state.put("cohesionPa", surface.cohesionPa());
        return state;
    }
}
