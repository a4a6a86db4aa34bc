package dev.scree.export.usd;

import dev.scree.api.export.ExportContext;
import dev.scree.api.export.UnitScale;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Coordinate;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.support.joints.Forest;
import dev.scree.support.joints.JointChain;
import dev.scree.support.joints.JointTree;
import dev.scree.usd.author.Overrides;
import dev.scree.usd.author.Overrides.Target;
import dev.scree.usd.geom.MeshForm;
import dev.scree.usd.geom.StageUnits;
import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.Layer;
import dev.scree.usd.layer.LayerFormat;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.PropertySpec;
import dev.scree.usd.layer.Texts;
import dev.scree.usd.layer.Token;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.layer.ValueType;
import dev.scree.usd.physics.PlacedPrim;
import dev.scree.usd.physics.RigidBody;
import dev.scree.usd.physics.Schemas;
import dev.scree.usd.physics.StagePhysics;
import dev.scree.usd.stage.Dependencies;
import dev.scree.usd.stage.Stage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A layer whose only sublayer is the asset's file: its units, its variants, a floor, and the prims that an engine tunes. */
final class EngineLayer {
    /** The most that PhysX takes on a GPU, and what a pack's hulls have. */
    static final int HULL_POINTS = 64;

    private static final int FORMAT = 1;

    private final ExportContext context;
    private final StagePhysics physics;
    private final Overrides overrides;
    private final StageUnits units;
    private final Rescaling rescaling;
    private final PlainColliders plain;
    private final Target scene;
    private final Optional<Target> floor;
    private @Nullable Target standardMaterial;

    /** A prim with CollisionAPI, and whether it collides as its convex hull. */
    record Colliding(Target target, boolean hull) {}

    private EngineLayer(ExportContext context, Stage stage, boolean inMetres) {
        this.context = context;
        physics = StagePhysics.of(stage);
        overrides = new Overrides(stage);
        units = inMetres ? new StageUnits(1, 1, physics.units().isYUp()) : physics.units();
        rescaling = new Rescaling(physics, overrides, context, units);
        scene = sceneOf(physics, overrides);
        floor = context.addedFloor().map(this::defineFloor);
        physics.colliders()
                .filter(collider -> collider.material() != null)
                .map(collider -> collider.placed().prim())
                .filter(prim -> !prim.hasApi(Schemas.MATERIAL_BINDING))
                .forEach(prim -> overrides.over(prim).apply(Schemas.MATERIAL_BINDING));
        overrides.selectVariants(physics, context.options().variants());
        rescaling.apply(scene);
        plain = new PlainColliders(overrides);
    }

    /**
     * Has an engine add its settings, writes the layer, and returns its file's name.
     *
     * @param inMetres whether the engine needs metres and kilograms, whatever the stage's units are
     */
    static String write(ExportContext context, String engine, boolean inMetres, Consumer<EngineLayer> tune) {
        return Stage.read(context.asset().file(), context.options().variants(), stage -> {
            EngineLayer layer = new EngineLayer(context, stage, inMetres);
            tune.accept(layer);
            return layer.save(engine);
        });
    }

    /** The stage's first PhysicsScene, or a new one. */
    static Target sceneOf(StagePhysics physics, Overrides overrides) {
        return physics.prims().stream()
                .map(PlacedPrim::prim)
                .filter(prim -> prim.typeName().equals("PhysicsScene"))
                .findFirst()
                .map(overrides::over)
                .orElseGet(() -> overrides.define("PhysicsScene", "PhysicsScene"));
    }

    Target scene() {
        return scene;
    }

    List<Target> dynamicBodies() {
        return physics.bodies().stream()
                .filter(body -> !body.kinematic())
                .map(RigidBody::placed)
                .map(placed -> overrides.over(placed.prim()))
                .toList();
    }

    /** The bodies whose velocities are other ones in their own axes than in the world's. */
    List<RigidBody> turnedAndMoving() {
        return physics.bodies().stream()
                .filter(body -> !body.placed().isFromInstancer())
                .filter(body -> Stream.of(body.velocityMps(), body.angularVelocityRadps())
                        .anyMatch(velocity -> body.pose()
                                        .rotation()
                                        .rotate(velocity)
                                        .minus(velocity)
                                        .length()
                                > 1e-6 * velocity.length()))
                .toList();
    }

    Target over(RigidBody body) {
        return overrides.over(body.placed().prim());
    }

    List<Colliding> colliders() {
        return Stream.concat(
                        physics.colliders()
                                .map(collider -> new Colliding(
                                        plain.of(collider),
                                        collider.approximation().equals(Optional.of(MeshForm.CONVEX_HULL)))),
                        floor.stream().map(plane -> new Colliding(plane, false)))
                .toList();
    }

    List<Target> materials() {
        return withSchema(Schemas.MATERIAL);
    }

    List<Target> articulations() {
        return withSchema("PhysicsArticulationRootAPI");
    }

    /** Makes each tree of joints an articulation, as it is in the checks. Returns the roots that this takes. */
    List<Target> articulate() {
        Set<PlacedPrim> covered = new HashSet<>();
        physics.articulations().values().forEach(covered::addAll);
        Map<String, PlacedPrim> byPath = new HashMap<>();
        physics.prims().stream()
                .filter(placed -> !placed.isFromInstancer())
                .forEach(placed -> byPath.put(placed.path(), placed));
        Scene given = context.scene();
        List<List<Joint>> stacks = JointChain.stacksOf(given.joints());
        stacks.stream()
                .filter(stack -> stack.size() > 1)
                .forEach(stack -> context.note("PhysX takes several joints between two bodies, such as "
                        + stack.get(0).path() + ", for a loop, and locks them. Make them one PhysicsJoint."));
        Forest forest = new Forest(given);
        List<Joint> excluded = new ArrayList<>(forest.loops());
        List<String> roots = new ArrayList<>();
        for (JointTree tree :
                forest.jointed().stream().filter(each -> !forest.isRope(each)).toList()) {
            // Only a weld to the world fixes a base. Any other hold on it stays an ordinary constraint.
            for (JointTree.Node top : forest.floats(tree)
                    ? tree.nodes().subList(0, 1)
                    : tree.branches().stream()
                            .filter(node -> node.inbound().bodyA() == tree.root())
                            .toList()) {
                String body = given.bodies().get(top.body()).path();
                boolean welded = top.joint() != null
                        && tree.root() == Joint.WORLD
                        && top.inbound().type() == Joint.Type.FIXED;
                boolean bears =
                        tree.branches().stream().anyMatch(node -> node.inbound().bodyA() == top.body());
                if (bears && !covered.contains(byPath.get(body))) {
                    roots.add(welded ? top.inbound().path() : body);
                    if (top.joint() != null && !welded) {
                        excluded.add(top.inbound());
                    }
                }
            }
        }
        excluded.stream()
                .map(joint -> byPath.get(joint.path()))
                .filter(Objects::nonNull)
                .forEach(joint -> overrides
                        .over(joint.prim())
                        .set(PropertySpec.uniform("physics:excludeFromArticulation", "bool", true)));
        return roots.stream()
                .map(byPath::get)
                .filter(Objects::nonNull)
                .map(root -> overrides.over(root.prim()).apply(Schemas.ARTICULATION_ROOT))
                .toList();
    }

    /** Visits each hinge and slide with the scene's reading of it. */
    void forEachAxis(BiConsumer<Target, Coordinate> visitor) {
        Map<String, Coordinate> byName = new HashMap<>();
        context.scene().coordinates().forEach(each -> byName.put(each.name(), each));
        physics.joints().stream()
                .filter(joint -> joint.kind().equals("revolute") || joint.kind().equals("prismatic"))
                .forEach(joint -> {
                    Coordinate coordinate = byName.get(joint.placed().path());
                    if (coordinate != null) {
                        visitor.accept(overrides.over(joint.placed().prim()), coordinate);
                    }
                });
    }

    StageUnits units() {
        return units;
    }

    private List<Target> withSchema(String schema) {
        return physics.prims().stream()
                .map(PlacedPrim::prim)
                .filter(prim -> prim.hasApi(schema))
                .map(overrides::over)
                .toList();
    }

    /** A length or a speed of the scene in the stage's own unit. */
    double inStageUnits(double metres) {
        return metres / units.metersPerUnit();
    }

    /** What the lengths of the asset's file are multiplied by. */
    double lengthFactor() {
        return rescaling.lengthFactor();
    }

    /** For an engine whose own default is not the one that the checks assume. */
    void bindBareColliders() {
        physics.colliders()
                .filter(collider -> collider.material() == null)
                .forEach(collider -> bindStandard(plain.of(collider)));
    }

    /** For an engine that reads no PointInstancer. */
    void expandInstancers() {
        if (new InstanceCopies(physics, overrides, lengthFactor()).write()) {
            context.note("Each instance of a PointInstancer becomes a prim of its own.");
        }
    }

    private Target bindStandard(Target collider) {
        if (standardMaterial == null) {
            Material standard = Material.standard();
            standardMaterial = overrides
                    .define("StandardMaterial", "Material")
                    .apply(Schemas.MATERIAL)
                    .set(Overrides.number("physics:staticFriction", standard.staticFriction()))
                    .set(Overrides.number("physics:dynamicFriction", standard.dynamicFriction()))
                    .set(Overrides.number("physics:restitution", standard.restitution()));
        }
        return collider.apply(Schemas.MATERIAL_BINDING)
                .set(PropertySpec.relationship(
                        "material:binding:physics",
                        UsdPath.ROOT.child(standardMaterial.spec().name())));
    }

    private Target defineFloor(Body plane) {
        Vec3 at =
                physics.units().up().times(inStageUnits(plane.pose().position().z()));
        return bindStandard(overrides.define("Floor", "Plane").apply(Schemas.COLLISION))
                .set(PropertySpec.uniform(
                        "axis", "token", new Token(physics.units().upAxis())))
                .set(PropertySpec.attribute(
                        "xformOp:translate",
                        "double3",
                        Numeric.of(ValueType.DOUBLE3, false, new double[] {at.x(), at.y(), at.z()})))
                .set(PropertySpec.uniform("xformOpOrder", "token[]", Texts.tokens("xformOp:translate")));
    }

    private String save(String engine) {
        if (overrides.hasUninstanced()) {
            context.note("Instances that hold colliders become ordinary prims, since USD cannot edit within one.");
        }
        Layer layer = overrides.layerIn(context.folder(), units);
        UnitScale scale = context.scale();
        Map<String, Object> mark = Map.of(
                "format",
                FORMAT,
                "kind",
                Dependencies.ENGINE_LAYER,
                "engine",
                engine,
                "lengthScale",
                scale.length(),
                "massScale",
                scale.mass(),
                "timeScale",
                scale.time());
        layer.root()
                .with(Fields.DOCUMENTATION, String.join("\n", context.remarks()))
                .with(Fields.CUSTOM_LAYER_DATA, Map.of("scree", new TreeMap<>(mark)));
        String name = context.name() + "_" + engine + ".usda";
        LayerFormat.USDA.write(layer, context.draft(name));
        return name;
    }
}
