package dev.scree.usd.pack;

import dev.scree.api.Progress;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.math.Vec3;
import dev.scree.usd.author.Specs;
import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.Layer;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.PropertySpec;
import dev.scree.usd.layer.Specifier;
import dev.scree.usd.layer.Token;
import dev.scree.usd.layer.UsdIdentifiers;
import dev.scree.usd.layer.UsdPath;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Lays out a pack's layer. Shapes and grains become specs one at a time, as the file is written. */
final class PackLayer {
    static final UsdPath WORLD = UsdPath.ROOT.child("World");
    static final UsdPath MATERIALS = WORLD.child("Materials");
    static final UsdPath MESHES = WORLD.child("Meshes");
    static final UsdPath PROTOTYPES = WORLD.child("Prototypes");

    static final String GRAINS = "Grains";

    private static final int FORMAT = 1;
    private static final float GRAVITY_MPS2 = 9.81f;

    private final GrainPack pack;
    private final Progress progress;
    private long written;

    PackLayer(GrainPack pack, Progress progress) {
        this.pack = pack;
        this.progress = progress;
    }

    Layer build() {
        Map<String, Object> mark = mark();
        PrimSpec world = new PrimSpec(WORLD.name(), Specifier.DEF, "Xform")
                .with(Fields.CUSTOM_DATA, mark)
                .add(physicsScene())
                .add(MaterialPrims.of(pack));
        pack.ground().map(GeometryPrims::ground).ifPresent(world::add);
        if (!pack.fixtures().isEmpty()) {
            world.add(FixturePrims.of(pack));
        }
        world.add(scope(MESHES.name(), Specifier.CLASS, pack.shapes(), PrototypePrims::renderMesh));
        world.add(scope(PROTOTYPES.name(), Specifier.CLASS, pack.shapes(), new PrototypePrims(pack)::body));
        world.add(scope(GRAINS, Specifier.DEF, pack.grains(), new GrainPrims(pack)::spec));
        return holding(world, mark);
    }

    /** A layer in SI units with Z up. */
    static Layer holding(PrimSpec world, Map<String, Object> mark) {
        Layer layer = new Layer();
        layer.root()
                .with(Fields.CUSTOM_LAYER_DATA, mark)
                .with(Fields.DEFAULT_PRIM, new Token(WORLD.name()))
                .with(Fields.KILOGRAMS_PER_UNIT, 1.0)
                .with(Fields.METERS_PER_UNIT, 1.0)
                .with(Fields.UP_AXIS, new Token("Z"))
                .add(world);
        return layer;
    }

    private Map<String, Object> mark() {
        Map<String, Object> mark = GroundTruth.dictionary(pack.description());
        mark.putAll(Map.of("format", FORMAT, "kind", "grainPack", "preset", pack.name()));
        return Map.of("scree", mark);
    }

    private static PrimSpec physicsScene() {
        return new PrimSpec("PhysicsScene", Specifier.DEF, "PhysicsScene")
                .add(PropertySpec.attribute("physics:gravityDirection", "vector3f", Specs.float3(new Vec3(0, 0, -1))))
                .add(PropertySpec.attribute("physics:gravityMagnitude", "float", GRAVITY_MPS2));
    }

    private <T> PrimSpec scope(String name, Specifier specifier, List<T> items, Function<T, PrimSpec> spec) {
        long total = 2L * pack.shapes().size() + pack.grains().size();
        Set<String> names = new HashSet<>();
        return new PrimSpec(name, specifier, "Scope").withGeneratedChildren(items.size(), index -> {
            PrimSpec child = spec.apply(items.get(index));
            if (!UsdIdentifiers.isIdentifier(child.name()) || !names.add(child.name())) {
                throw new IllegalArgumentException(
                        "the name \"" + child.name() + "\" must be an identifier, and unique in its pack");
            }
            progress.update("Writing USD", ++written, total);
            return child;
        });
    }
}
