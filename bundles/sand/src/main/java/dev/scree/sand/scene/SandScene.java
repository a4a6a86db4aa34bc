package dev.scree.sand.scene;

import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.math.Vec3;
import dev.scree.particles.PeriodicBox;
import dev.scree.sand.solver.ContactTable;
import dev.scree.sand.solver.ForceModel;
import dev.scree.sand.solver.Pairing;
import dev.scree.sand.wind.Air;
import dev.scree.sand.wind.Region;
import dev.scree.sand.wind.Up;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A scene file with the user's settings applied.
 *
 * @param materials at least one; a grain's kind is its material's index
 * @param particles grains that replace the sources, of the first material
 * @param box the walls or periodic faces, if there are any
 * @param bounds where the grains start and are expected to go
 * @param air absent for a vacuum
 */
public record SandScene(
        Up up,
        Vec3 gravity,
        long seed,
        List<GrainMaterial> materials,
        List<GrainSource> sources,
        @Nullable ParticleList particles,
        double largestRadius,
        List<Prop> props,
        List<Zone> zones,
        @Nullable Region box,
        PeriodicBox periodic,
        Region bounds,
        @Nullable Air air,
        boolean startsCalm,
        Timing timing,
        List<Setting> settings,
        Settings values,
        List<String> notes) {
    static final int MOST_GRAINS = 20_000_000;

    public ForceModel physics(boolean windOn) {
        ContactTable contacts =
                new ContactTable(materials.get(0).elasticity().law(), materials.size() + props.size(), this::pairing);
        return new ForceModel(
                contacts,
                props.stream().map(Prop::obstacle).toList(),
                gravity,
                air == null || windOn ? air : air.still(),
                timing.substepSeconds());
    }

    /** A stream of numbers that depends only on the seed and a key. */
    RandomGenerator random(long key) {
        return new SplittableRandom(new SplittableRandom(seed).nextLong() + key);
    }

    private Pairing pairing(int lower, int higher) {
        // Obstacles never meet each other, so any material will do for two of them.
        GrainMaterial material = materials.get(lower < materials.size() ? lower : 0);
        if (higher < materials.size()) {
            return material.against(materials.get(higher));
        }
        Pairing own = material.against(material);
        Double friction = props.get(higher - materials.size()).friction();
        return friction == null ? own : new Pairing(own.spring(), friction, own.rolling(), own.bridge());
    }
}
