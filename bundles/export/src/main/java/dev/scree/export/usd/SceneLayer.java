package dev.scree.export.usd;

import dev.scree.api.asset.Asset;
import dev.scree.api.asset.GraspMark;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Axis;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.BodyPair;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.api.scene.Visual;
import dev.scree.geometry.Convex;
import dev.scree.geometry.Tessellation;
import dev.scree.support.joints.JointChain;
import dev.scree.usd.author.Specs;
import dev.scree.usd.geom.MeshForm;
import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.Layer;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.PropertySpec;
import dev.scree.usd.layer.Specifier;
import dev.scree.usd.layer.Token;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.layer.ValueType;
import dev.scree.usd.physics.Schemas;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a scene as prims: its bodies side by side below one default prim, beside its materials and its joints. */
final class SceneLayer {
    private static final Vec3 ONES = new Vec3(1, 1, 1);
    private static final String PHYSX_BODY = "PhysxRigidBodyAPI";

    private final Layer layer = new Layer();
    private final Consumer<String> notes;
    private final PrimScope top;
    private final Map<Material, UsdPath> materials = new HashMap<>();
    private final List<PrimScope> bodies;
    private Map<String, String> jointPaths = Map.of();
    private @Nullable PrimScope materialScope;

    SceneLayer(Asset asset, String name, Consumer<String> notes) {
        this.notes = notes;
        Scene scene = JointChain.unstacked(asset.scene(), notes);
        PrimScope root = new PrimScope(layer.root(), UsdPath.ROOT, new HashSet<>());
        top = root.add(name, "Xform");
        top.spec().with("kind", new Token("component"));
        layer.root()
                .with(Fields.DEFAULT_PRIM, new Token(top.spec().name()))
                .with(Fields.METERS_PER_UNIT, 1.0)
                .with(Fields.KILOGRAMS_PER_UNIT, 1.0)
                .with(Fields.UP_AXIS, new Token("Z"));
        bodies = scene.bodies().stream()
                .map(body -> top.add(body.path(), "Xform"))
                .toList();
        for (int index = 0; index < bodies.size(); index++) {
            write(scene.bodies().get(index), bodies.get(index));
        }
        if (!scene.joints().isEmpty()) {
            JointPrims joints = new JointPrims(scene, bodies, top.add("Joints", "Scope"), notes);
            joints.write();
            jointPaths = joints.paths();
        }
        scene.filteredPairs().stream()
                .collect(Collectors.groupingBy(
                        BodyPair::first,
                        TreeMap::new,
                        Collectors.mapping(pair -> bodies.get(pair.second()).path(), Collectors.toList())))
                .forEach((first, others) -> bodies.get(first)
                        .apply("PhysicsFilteredPairsAPI")
                        .set(PropertySpec.relationship("physics:filteredPairs", others.toArray(UsdPath[]::new))));
        for (GraspMark mark : asset.graspMarks()) {
            float[] ends = Specs.floats(Stream.of(mark.fromM(), mark.toM())
                    .flatMapToDouble(end -> DoubleStream.of(end.x(), end.y(), end.z()))
                    .toArray());
            bodies.get(mark.body())
                    .add(mark.path(), "BasisCurves")
                    .set(Specs.token("type", "linear"))
                    .set(Specs.token("purpose", "guide"))
                    .set(Specs.extent(ends))
                    .set(PropertySpec.attribute(
                            "curveVertexCounts", "int[]", Numeric.of(ValueType.INT, true, new int[] {2})))
                    .set(PropertySpec.attribute("points", "point3f[]", Numeric.of(ValueType.FLOAT3, true, ends)));
        }
        Vec3 gravity = scene.gravityMps2();
        if (!gravity.equals(Scene.builder().build().gravityMps2())) {
            root.add("PhysicsScene", "PhysicsScene")
                    .set("physics:gravityMagnitude", gravity.length())
                    .set(PropertySpec.attribute(
                            "physics:gravityDirection",
                            "vector3f",
                            Specs.float3(gravity.length() > 0 ? gravity.normalized() : new Vec3(0, 0, -1))));
        }
    }

    Layer layer() {
        return layer;
    }

    /** The path of the prim of the scene's body. */
    String pathOf(int body) {
        return bodies.get(body).path().toString();
    }

    /** The paths of the joints' prims, by those in the scene. */
    Map<String, String> jointPaths() {
        return jointPaths;
    }

    private void write(Body body, PrimScope prim) {
        Specs.placed(prim.spec(), body.pose(), ONES);
        if (body.motion() != Body.Motion.STATIC) {
            prim.apply(Schemas.RIGID_BODY);
            body.mass().ifPresent(mass -> Specs.massOf(mass).forEach(prim.apply(Schemas.MASS)::set));
            writeMotion(body, prim);
        }
        body.colliders().forEach(collider -> write(collider, body, prim));
        for (Visual visual : body.visuals()) {
            PrimScope mesh = prim.add(
                            visual.path(),
                            name -> Specs.mesh(
                                    name, visual.mesh().points(), visual.mesh().triangles()))
                    .set(Specs.displayColor(visual.color()));
            Specs.placed(mesh.spec(), visual.pose(), ONES.times(visual.scale()));
        }
    }

    private void writeMotion(Body body, PrimScope prim) {
        boolean kinematic = body.motion() == Body.Motion.KINEMATIC;
        if (kinematic) {
            prim.set(PropertySpec.attribute("physics:kinematicEnabled", "bool", true));
        }
        if (body.trajectory().isPresent()) {
            notes.accept("The paths of kinematic bodies are left out.");
        }
        Quat toBody = body.pose().rotation().inverse();
        Vec3 linear = kinematic ? body.surfaceVelocityMps() : body.linearVelocityMps();
        Vec3 angular = kinematic ? body.surfaceSpinRadps() : body.angularVelocityRadps();
        if (linear.length() + angular.length() > 0) {
            prim.set(PropertySpec.attribute("physics:velocity", "vector3f", Specs.float3(toBody.rotate(linear))))
                    .set(PropertySpec.attribute(
                            "physics:angularVelocity",
                            "vector3f",
                            Specs.float3(toBody.rotate(angular).times(Math.toDegrees(1)))));
        }
        prim.setIfAny(PHYSX_BODY, "physxRigidBody:linearDamping", body.linearDampingPerS())
                .setIfAny(PHYSX_BODY, "physxRigidBody:angularDamping", body.angularDampingPerS());
        body.lockedAxes().stream()
                .collect(Collectors.groupingBy(
                        Axis::turns, TreeMap::new, Collectors.summingInt(axis -> 1 << axis.direction())))
                .forEach((turns, bits) -> prim.apply(PHYSX_BODY)
                        .set(PropertySpec.attribute(
                                turns ? "physxRigidBody:lockedRotAxis" : "physxRigidBody:lockedPosAxis", "int", bits)));
    }

    private void write(Collider collider, Body body, PrimScope owner) {
        Shape shape = collider.shape();
        PrimScope prim = owner.add(collider.path(), name -> geometry(name, shape))
                .apply(Schemas.COLLISION)
                .apply(Schemas.MATERIAL_BINDING)
                .set(PropertySpec.relationship(
                        "material:binding:physics", materials.computeIfAbsent(collider.material(), this::write)));
        Specs.placed(prim.spec(), collider.pose(), shape instanceof Shape.Box box ? box.halfExtentsM() : ONES);
        if (shape instanceof Shape.Hull || shape instanceof Shape.Mesh) {
            prim.apply(Schemas.MESH_COLLISION)
                    .set(Specs.token(
                            "physics:approximation",
                            shape instanceof Shape.Hull
                                    ? MeshForm.CONVEX_HULL
                                    : body.motion() == Body.Motion.DYNAMIC ? "convexDecomposition" : MeshForm.EXACT));
        }
        if (!body.visuals().isEmpty()) {
            prim.set(Specs.token("purpose", "guide"));
        }
        collider.contactOffsetM()
                .ifPresent(offset -> prim.apply("PhysxCollisionAPI").set("physxCollision:contactOffset", offset));
        collider.restOffsetM()
                .ifPresent(offset -> prim.apply("PhysxCollisionAPI").set("physxCollision:restOffset", offset));
    }

    private UsdPath write(Material material) {
        materialScope = materialScope == null ? top.add("Materials", "Scope") : materialScope;
        return materialScope
                .add("Surface", name -> Specs.material(name, material))
                .path();
    }

    private static PrimSpec geometry(String name, Shape shape) {
        if (shape instanceof Shape.Hull || shape instanceof Shape.Mesh) {
            TriangleMesh mesh = Tessellation.mesh(shape);
            return Specs.mesh(name, mesh.points(), mesh.triangles());
        }
        if (shape instanceof Shape.Plane) {
            return new PrimSpec(name, Specifier.DEF, "Plane");
        }
        if (shape instanceof Shape.Box) {
            return new PrimSpec(name, Specifier.DEF, "Cube").add(Specs.cubeExtent(1));
        }
        Vec3 half = Convex.of(shape).bounds(Pose.IDENTITY).max();
        PrimSpec round = new PrimSpec(name, Specifier.DEF, shape.getClass().getSimpleName())
                .add(Specs.extent(Specs.floats(-half.x(), -half.x(), -half.z(), half.x(), half.x(), half.z())));
        if (shape instanceof Shape.Capsule capsule) {
            return sized(round, capsule.radiusM(), capsule.halfHeightM());
        } else if (shape instanceof Shape.Cylinder cylinder) {
            return sized(round, cylinder.radiusM(), cylinder.halfHeightM());
        } else if (shape instanceof Shape.Cone cone) {
            return sized(round, cone.radiusM(), cone.halfHeightM());
        }
        return round.add(PropertySpec.attribute("radius", "double", ((Shape.Sphere) shape).radiusM()));
    }

    private static PrimSpec sized(PrimSpec prim, double radiusM, double halfHeightM) {
        return prim.add(PropertySpec.attribute("radius", "double", radiusM))
                .add(PropertySpec.attribute("height", "double", 2 * halfHeightM));
    }
}
