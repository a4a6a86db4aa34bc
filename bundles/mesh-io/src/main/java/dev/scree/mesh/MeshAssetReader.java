package dev.scree.mesh;

import dev.scree.api.InputException;
import dev.scree.api.asset.Asset;
import dev.scree.api.asset.AssetMender;
import dev.scree.api.asset.AssetReader;
import dev.scree.api.asset.Finding;
import dev.scree.api.asset.MeshReader;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.api.scene.Visual;
import dev.scree.files.Imports;
import dev.scree.files.MendedFile;
import dev.scree.files.Numbers;
import dev.scree.files.OwnFiles;
import dev.scree.files.UserFiles;
import dev.scree.files.WholeFile;
import dev.scree.geometry.Convex;
import dev.scree.geometry.MeshTopology;
import dev.scree.geometry.Meshes;
import dev.scree.geometry.ObjWriter;
import dev.scree.geometry.Solid;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Reads a mesh file as one rigid body, and says what it assumes. */
@Component(service = AssetReader.class)
public final class MeshAssetReader implements AssetReader, AssetMender {
    private static final double USUAL_DENSITY_KG_M3 = 1000;
    private static final double LIKELY_LONGEST_M = 5;
    private static final double LIKELY_SHORTEST_M = 0.002;
    private static final String WINDING = "VG.029";

    private final MeshReader meshes;

    @Activate
    public MeshAssetReader(@Reference MeshReader meshes) {
        this.meshes = meshes;
    }

    @Override
    public Set<String> extensions() {
        return MeshReader.EXTENSIONS;
    }

    @Override
    public Role role(Path file) {
        return OwnFiles.isOwn(file) ? Role.DERIVED : Role.MESH;
    }

    @Override
    public Set<String> importKeys() {
        return Set.of(Imports.UNIT, Imports.UP, Imports.DENSITY, Imports.MASS);
    }

    @Override
    public Asset read(Path file, ReadOptions options) {
        try {
            return read(file, Imports.of(options.imports()), options.visuals());
        } catch (IllegalArgumentException outOfRange) {
            throw InputException.in(file, "", String.valueOf(outOfRange.getMessage()), "Check its size, and --unit");
        }
    }

    private Asset read(Path file, Imports imports, boolean withVisuals) {
        boolean gltf = UserFiles.extension(file).startsWith("gl");
        double unit = imports.metersPerUnit().orElse(1.0);
        String up = imports.upAxis().orElse(gltf ? "Y" : "Z");
        List<Visual> parts = meshes.parts(file);
        TriangleMesh written = Meshes.joined(parts).scaled(unit);
        boolean insideOut = Meshes.isInsideOut(written);
        Shape shape = new Shape.Mesh(insideOut ? Meshes.flipped(written) : written);
        Solid filled = Meshes.filled(shape)
                .orElseThrow(() ->
                        InputException.in(file, "", "the mesh is flat, so it has no volume", "Give it a thickness"));
        double massKg =
                imports.massKg().orElse(filled.mass() * imports.densityKgM3().orElse(USUAL_DENSITY_KG_M3));
        String name = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
        Quat toZUp =
                switch (up) {
                    case "X" -> Quat.about(Vec3.UNIT_Y, -Math.PI / 2);
                    case "Y" -> Quat.about(Vec3.UNIT_X, Math.PI / 2);
                    default -> Quat.IDENTITY;
                };
        Body.Builder body = Body.builder(name, Body.Motion.DYNAMIC)
                .pose(new Pose(Vec3.ZERO, toZUp))
                .mass(filled.withMass(massKg).toMassProperties())
                .collider(Collider.builder(name + "/mesh", shape).build());
        if (withVisuals) {
            parts.forEach(part ->
                    body.visual(Visual.builder(name + "/mesh", insideOut ? Meshes.flipped(part.mesh()) : part.mesh())
                            .scale(unit)
                            .color(part.color())
                            .build()));
        }
        Asset.Builder asset = Asset.builder(
                        file, Scene.builder().body(body.build()).build())
                .fileToScene(toZUp)
                .metersPerUnit(unit)
                .layers(MeshFiles.buffersOf(file))
                .computedInertias(Set.of(name))
                .rule(WINDING);
        if (insideOut) {
            asset.finding(Finding.builder(
                            WINDING,
                            Finding.Severity.WARNING,
                            name + "/mesh",
                            "The mesh is inside out.",
                            "Make all faces point outwards." + OFFER)
                    .build());
        }
        return asset.warnings(assumptions(imports, up, written, massKg)).build();
    }

    private static List<String> assumptions(Imports imports, String up, TriangleMesh mesh, double massKg) {
        List<String> said = new ArrayList<>();
        double lengthM = Convex.of(mesh).bounds(Pose.IDENTITY).longestSide();
        if (imports.unit().isEmpty()) {
            said.add("Assumed: the mesh is in metres, so it is " + Numbers.brief(lengthM)
                    + " m long. --unit sets another unit.");
        }
        if (lengthM > LIKELY_LONGEST_M || lengthM < LIKELY_SHORTEST_M) {
            said.add("A length of " + Numbers.brief(lengthM) + " m is unlikely. "
                    + (imports.unit().isEmpty() && lengthM > LIKELY_LONGEST_M
                            ? "With --unit mm it would be " + Numbers.brief(lengthM / 1000) + " m."
                            : "Check --unit."));
        }
        if (imports.up().isEmpty()) {
            said.add("Assumed: " + up + " is up. --up sets another axis.");
        }
        if (imports.densityKgM3().isEmpty() && imports.massKg().isEmpty()) {
            said.add("Assumed: a density of " + Numbers.brief(USUAL_DENSITY_KG_M3) + " kg/m3, so it weighs "
                    + Numbers.brief(massKg) + " kg. --density or --mass sets another.");
        }
        if (!MeshTopology.isClosed(mesh)) {
            said.add("Assumed: the mesh is not closed, so its mass is spread over its convex hull.");
        }
        said.add("Assumed: a friction of " + Numbers.brief(Material.standard().dynamicFriction()) + ", and no bounce.");
        return said;
    }

    @Override
    public Mended mend(Asset asset, ReadOptions options, List<Finding> faults, Path folder) {
        if (faults.stream().noneMatch(fault -> fault.rule().equals(WINDING))) {
            return new Mended(asset.file(), List.of());
        }
        String name = asset.scene().bodies().get(0).path();
        // An OBJ file is taken to have Z up, unless the same --up is given again.
        Pose upright = Imports.of(options.imports()).up().isPresent()
                ? Pose.IDENTITY
                : new Pose(Vec3.ZERO, asset.fileToScene());
        Path copy = MendedFile.of(asset, folder, "obj");
        WholeFile.writeText(copy, text -> new ObjWriter(text)
                .add(Meshes.flipped(Meshes.joined(meshes.parts(asset.file()))), upright::transform));
        return new Mended(
                copy, List.of(new Change(name + "/mesh", "faces", "inwards", "outwards", "The mesh is inside out.")));
    }
}
