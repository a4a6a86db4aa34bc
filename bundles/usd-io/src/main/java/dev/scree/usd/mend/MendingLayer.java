package dev.scree.usd.mend;

import dev.scree.api.asset.Asset;
import dev.scree.api.asset.AssetMender;
import dev.scree.api.asset.Finding;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Material;
import dev.scree.files.MendedFile;
import dev.scree.files.Numbers;
import dev.scree.geometry.MeshTopology;
import dev.scree.geometry.Remedy;
import dev.scree.usd.author.Overrides;
import dev.scree.usd.author.Specs;
import dev.scree.usd.geom.AuthoredNormals;
import dev.scree.usd.geom.MaterialBindings;
import dev.scree.usd.geom.MeshData;
import dev.scree.usd.geom.MeshForm;
import dev.scree.usd.geom.StageUnits;
import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.Layer;
import dev.scree.usd.layer.LayerFormat;
import dev.scree.usd.layer.ListOp;
import dev.scree.usd.layer.Marker;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.PropertySpec;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.layer.UsdValues;
import dev.scree.usd.physics.AuthoredMass;
import dev.scree.usd.physics.ColliderPrim;
import dev.scree.usd.physics.PlacedPrim;
import dev.scree.usd.physics.RigidBody;
import dev.scree.usd.physics.Schemas;
import dev.scree.usd.physics.StagePhysics;
import dev.scree.usd.stage.Prim;
import dev.scree.usd.stage.Stage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The opinions that mend an asset, in a layer whose only sublayer is its file. */
public final class MendingLayer {
    /** A closed mesh that fills this much of its hull collides as that. */
    private static final double CONVEX_FILL = 0.98;

    private static final String APPROXIMATION = "physics:approximation";
    private static final String BINDING = "material:binding:physics";
    private static final String SCHEMAS = "apiSchemas";

    private final Asset asset;
    private final StagePhysics physics;
    private final Overrides overrides;
    private final Map<String, PlacedPrim> prims = new HashMap<>();
    private final Map<String, ColliderPrim> colliders = new HashMap<>();
    private final MaterialBindings bindings = new MaterialBindings("physics");
    private final List<AssetMender.Change> changes = new ArrayList<>();
    private @Nullable UsdPath standardMaterial;

    public MendingLayer(Asset asset, Stage stage) {
        this.asset = asset;
        physics = StagePhysics.of(stage);
        overrides = new Overrides(stage);
        physics.prims().forEach(placed -> prims.put(placed.path(), placed));
        Stream.concat(
                        physics.staticColliders().stream(),
                        physics.bodies().stream().flatMap(body -> body.colliders().stream()))
                .forEach(collider -> colliders.put(collider.placed().path(), collider));
    }

    public AssetMender.Mended mend(List<Finding> faults, Map<String, String> variants, Path folder) {
        Map<String, RigidBody> bodies = new HashMap<>();
        physics.bodies().forEach(body -> bodies.put(body.placed().path(), body));
        for (Remedy remedy : Remedy.allOf(asset.scene(), faults)) {
            Optional.ofNullable(bodies.get(remedy.body().path())).ifPresent(body -> mend(remedy, body));
        }
        faults.forEach(fault -> Optional.ofNullable(prims.get(fault.prim())).ifPresent(placed -> mend(fault, placed)));
        if (changes.isEmpty()) {
            return new AssetMender.Mended(asset.file(), List.of());
        }
        Path file = MendedFile.of(asset, folder, "usda");
        overrides.selectVariants(physics, variants);
        Layer layer = overrides.layerIn(folder, physics.units());
        layer.root()
                .with(
                        Fields.DOCUMENTATION,
                        "Written by \"scree fix\" over " + asset.file().getFileName() + ".");
        LayerFormat.USDA.write(layer, file);
        return new AssetMender.Mended(file, changes);
    }

    private void mend(Finding fault, PlacedPrim placed) {
        String why = fault.cause();
        switch (fault.rule()) {
            case "COL.APPROX" -> approximate(placed, why);
            case "PMT.001", "PMT.API" -> bind(placed, why);
            case "VG.029" -> turnOutwards(placed, why);
            case "RB.008", "RB.011" -> {
                if (colliders.containsKey(placed.path()) && !placed.prim().hasApi(Schemas.RIGID_BODY)) {
                    clearMass(placed, why);
                }
            }
            default -> {}
        }
    }

    private void mend(Remedy remedy, RigidBody body) {
        boolean disabled =
                body.enabledColliders().isEmpty() && !body.colliders().isEmpty();
        remedy.colliderFault().map(Finding::cause).ifPresent(why -> {
            if (disabled) {
                body.colliders().forEach(collider -> enable(collider.placed(), why));
                return;
            }
            Set<String> added = remedy.added().keySet();
            remedy.retired().stream()
                    .map(Collider::path)
                    .filter(path -> !added.contains(path))
                    .map(colliders::get)
                    .filter(Objects::nonNull)
                    .forEach(collider ->
                            set(collider.settings(), "physics:collisionEnabled", "bool", false, false, why));
            // A collider that is switched off beside others that are on is off on purpose.
            added.stream()
                    .filter(path -> Optional.ofNullable(colliders.get(path))
                            .map(ColliderPrim::enabled)
                            .orElse(true))
                    .map(prims::get)
                    .filter(Objects::nonNull)
                    .forEach(placed -> enable(placed, remedy.whyAdded(placed.path())));
        });
        remedy.massFault()
                .filter(fault -> fault.prim().equals(body.placed().path()))
                .ifPresent(fault -> weigh(remedy, body, fault.cause()));
    }

    private void enable(PlacedPrim placed, String why) {
        Prim settings = settingsOf(placed);
        apply(settings, Schemas.COLLISION, why);
        if (!settings.flag("physics:collisionEnabled", true)) {
            set(settings, "physics:collisionEnabled", "bool", true, true, why);
        }
        if (placed.prim().typeName().equals("Mesh")) {
            approximate(placed, why);
        }
        bind(placed, why);
    }

    private Prim settingsOf(PlacedPrim placed) {
        return Optional.ofNullable(colliders.get(placed.path()))
                .map(ColliderPrim::settings)
                .orElse(placed.prim());
    }

    private void approximate(PlacedPrim placed, String why) {
        MeshData mesh = physics.meshes().read(placed.prim());
        double hull =
                new MeshForm(mesh, placed.world(), MeshForm.CONVEX_HULL).solid().mass();
        boolean convex = mesh.hasFaces()
                && MeshTopology.isClosed(mesh.triangles())
                && new MeshForm(mesh, placed.world(), MeshForm.EXACT).solid().mass() >= CONVEX_FILL * hull;
        String approximation = convex ? MeshForm.CONVEX_HULL : "convexDecomposition";
        Prim settings = settingsOf(placed);
        apply(settings, Schemas.MESH_COLLISION, why);
        if (!settings.text(APPROXIMATION, "").equals(approximation)) {
            set(settings, Specs.token(APPROXIMATION, approximation), approximation, why);
        }
    }

    /** A material that the prim inherits is kept. */
    private void bind(PlacedPrim placed, String why) {
        Prim prim = placed.prim();
        apply(prim, Schemas.MATERIAL_BINDING, why);
        if (bindings.material(prim)
                .filter(material -> material.hasApi(Schemas.MATERIAL))
                .isEmpty()) {
            if (standardMaterial == null) {
                standardMaterial = overrides.defineWithinAsset(
                        "StandardMaterial", name -> Specs.material(name, Material.standard()));
            }
            set(
                    prim,
                    PropertySpec.relationship(BINDING, standardMaterial),
                    standardMaterial.toString(),
                    "It has no physics material, so each simulator picks its own friction. This one has "
                            + Numbers.brief(Material.standard().dynamicFriction()) + ", as the checks assume.");
        }
    }

    private void turnOutwards(PlacedPrim placed, String why) {
        Prim prim = placed.prim();
        MeshData mesh = physics.meshes().read(prim);
        boolean opposed = AuthoredNormals.opposeFaces(prim, mesh);
        if (mesh.isInsideOut()) {
            String other = prim.text("orientation", "rightHanded").equals("rightHanded") ? "leftHanded" : "rightHanded";
            set(prim, Specs.token("orientation", other), other, why);
        }
        // Normals that point inwards give way to those of the faces.
        if (opposed != mesh.isInsideOut()) {
            Stream.of("normals", "primvars:normals")
                    .filter(name -> prim.value(name) != null)
                    .forEach(name -> set(prim, name, "normal3f[]", Marker.BLOCKED, "none", why));
        }
    }

    /** A collider's impossible values give way to those of its shape. */
    private void clearMass(PlacedPrim placed, String why) {
        AuthoredMass authored = AuthoredMass.of(placed.prim());
        Prim prim = placed.prim();
        Stream.of("physics:mass", "physics:density")
                .filter(name -> prim.value(name) != null && !AuthoredMass.isUsable(prim.number(name, 0)))
                .forEach(name -> set(prim, name, "float", Marker.BLOCKED, "none", why));
        if (authored.hasBadCenter()) {
            set(prim, "physics:centerOfMass", "point3f", Marker.BLOCKED, "none", why);
        } else if (!authored.hasBadMass()) {
            Map.of("physics:diagonalInertia", "float3", "physics:principalAxes", "quatf").entrySet().stream()
                    .sorted(Map.Entry.comparingByKey())
                    .filter(each -> prim.value(each.getKey()) != null)
                    .forEach(each -> set(prim, each.getKey(), each.getValue(), Marker.BLOCKED, "none", why));
        }
    }

    private void weigh(Remedy remedy, RigidBody body, String why) {
        Prim prim = body.placed().prim();
        AuthoredMass authored = AuthoredMass.of(prim);
        boolean reshaped = remedy.colliderFault().isPresent();
        boolean weighed = authored.hasWeight() || !reshaped;
        StageUnits units = physics.units();
        remedy.mass(weighed, authored.centerOfMass().isFinite()).ifPresent(mass -> {
            apply(prim, Schemas.MASS, why);
            if (!authored.hasMass() && remedy.fault("RB.007", "RB.011").isPresent() && !authored.hasBadCenter()) {
                double stated = mass.massKg() / units.kilogramsPerUnit();
                set(prim, Specs.number("physics:mass", stated), stated, why);
            }
            if (authored.density() != 0 && !AuthoredMass.isUsable(authored.density())) {
                set(prim, "physics:density", "float", Marker.BLOCKED, "none", why);
            }
            if (authored.hasBadCenter() || remedy.fault("center-of-mass").isPresent()) {
                Vec3 center = body.placed().world().inverse().point(body.pose().transform(mass.centerOfMassM()));
                set(prim, "physics:centerOfMass", "point3f", Specs.float3(center), center, why);
            }
            if (remedy.fault("RB.008", "inertia").isPresent()) {
                Vec3 moments = mass.inertiaKgM2().times(1 / units.inertia());
                Quat axes = mass.principalAxes();
                set(prim, "physics:diagonalInertia", "float3", Specs.float3(moments), moments, why);
                set(
                        prim,
                        "physics:principalAxes",
                        "quatf",
                        Specs.quatf(axes),
                        List.of(axes.w(), axes.x(), axes.y(), axes.z()),
                        why);
                if (prim.value("newton:inertia") != null) {
                    set(prim, "newton:inertia", "double[]", Marker.BLOCKED, "none", why);
                }
            }
        });
    }

    private void apply(Prim prim, String schema, String why) {
        ListOp<String> own = overrides.over(prim).spec().apiSchemas();
        if (!prim.hasApi(schema)
                && (own == null || !own.items(ListOp.Edit.PREPEND).contains(schema))) {
            overrides.over(prim).apply(schema);
            changes.add(new AssetMender.Change(prim.path().toString(), SCHEMAS, null, schema, why));
        }
    }

    private void set(Prim prim, String name, String type, Object value, Object shown, String why) {
        set(prim, PropertySpec.attribute(name, type, value), shown, why);
    }

    /** Of two opinions about one property, the first stays. */
    private void set(Prim prim, PropertySpec property, Object shown, String why) {
        Overrides.Target target = overrides.over(prim);
        if (target.spec().property(property.name()) == null) {
            target.set(property);
            changes.add(new AssetMender.Change(
                    prim.path().toString(), property.name(), plain(prim.value(property.name())), shown, why));
        }
    }

    /** JSON has no word for a number that is not finite. */
    private static @Nullable Object plain(@Nullable Object value) {
        if (value instanceof Numeric numbers) {
            return numbers.doubles().length > 6
                    ? "an array"
                    : DoubleStream.of(numbers.doubles())
                            .mapToObj(each -> plain((float) each))
                            .toList();
        }
        if (value instanceof Number number) {
            return Double.isFinite(number.doubleValue())
                    ? (Object) Double.valueOf(number.toString())
                    : number.toString();
        }
        return value == null || value instanceof Boolean
                ? value
                : UsdValues.text(value).orElse(String.valueOf(value));
    }
}
