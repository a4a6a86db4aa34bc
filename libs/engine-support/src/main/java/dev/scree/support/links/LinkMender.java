package dev.scree.support.links;

import dev.scree.api.asset.Asset;
import dev.scree.api.asset.AssetMender;
import dev.scree.api.asset.Finding;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.files.MendedFile;
import dev.scree.files.OwnFiles;
import dev.scree.files.UniqueNames;
import dev.scree.files.WholeFile;
import dev.scree.files.XmlFile;
import dev.scree.files.XmlNode;
import dev.scree.geometry.ConvexHull;
import dev.scree.geometry.Meshes;
import dev.scree.geometry.ObjWriter;
import dev.scree.geometry.Remedy;
import dev.scree.support.scene.ConvexPieces;
import dev.scree.support.scene.Substitutions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Applies remedies to the XML of a robot. Each format says how it states a mass and a collider. */
public abstract class LinkMender {
    /** The asset's elements, by their paths. */
    protected final Map<String, XmlNode> elements;

    private final List<AssetMender.Change> changes = new ArrayList<>();
    private final Map<Path, TriangleMesh> meshFiles = new LinkedHashMap<>();
    private final UniqueNames names = new UniqueNames();
    private final Asset asset;
    private final Path copy;

    protected LinkMender(Asset asset, Map<String, XmlNode> elements, Path copy) {
        this.asset = asset;
        this.elements = elements;
        this.copy = copy;
    }

    /** Fills an empty {@code inertial}. */
    protected abstract void weigh(XmlNode inertial, MassProperties mass);

    /** Ends the collisions of a collider. */
    protected abstract void retire(XmlNode collider);

    /** Lets a visual collide as it is, if it is a primitive. */
    protected abstract boolean collideAsDrawn(XmlNode visual);

    /** Adds a convex mesh, which is in the link's frame. */
    protected abstract void collide(XmlNode link, Path meshFile);

    /** Applies the remedies, and saves the document with its new meshes if anything has changed. */
    public final AssetMender.Mended mend(XmlNode root, List<Finding> faults, ConvexPieces pieces) {
        for (Remedy remedy : Remedy.allOf(asset.scene(), faults)) {
            XmlNode link = elements.get(remedy.body().path());
            if (link != null) {
                remedy.colliderFault().ifPresent(fault -> mendColliders(remedy, link, fault.cause(), pieces));
                remedy.massFault().ifPresent(fault -> mendMass(remedy, link, fault.cause()));
            }
        }
        if (changes.isEmpty()) {
            return new AssetMender.Mended(asset.file(), List.of());
        }
        OwnFiles.requireReplaceable(List.copyOf(meshFiles.keySet()));
        meshFiles.forEach((file, mesh) -> {
            WholeFile.prepareFolder(file.resolveSibling(""));
            WholeFile.writeText(file, text -> new ObjWriter(text).add(mesh, UnaryOperator.identity()));
        });
        XmlFile.save(root, copy);
        return new AssetMender.Mended(copy, changes);
    }

    /** Names the file beside the copy that a mesh will be saved as. */
    protected final Path keep(String name, TriangleMesh mesh) {
        String folder = String.valueOf(copy.getFileName()).replaceFirst("\\.[^.]*$", "_meshes");
        Path file = copy.resolveSibling(folder).resolve(names.take(name) + ".obj");
        meshFiles.put(file, mesh);
        return file;
    }

    /** As the copy names a file. */
    protected final String fromCopy(Path file) {
        return MendedFile.relative(copy.toAbsolutePath().resolveSibling(""), file);
    }

    protected final void changed(String prim, String attribute, @Nullable Object from, Object to, String why) {
        changes.add(new AssetMender.Change(prim, attribute, from, to, why));
    }

    private void mendColliders(Remedy remedy, XmlNode link, String cause, ConvexPieces pieces) {
        for (Collider collider : remedy.retired()) {
            Optional.ofNullable(elements.get(collider.path())).ifPresent(this::retire);
            changed(collider.path(), "collision", "convex hull", "none", cause);
        }
        remedy.added().forEach((path, mesh) -> {
            String why = remedy.whyAdded(path);
            XmlNode visual = elements.get(path);
            if (visual != null && collideAsDrawn(visual)) {
                changed(path, "collision", null, "as drawn", why);
            } else if (Meshes.filled(new Shape.Mesh(mesh)).isPresent()) {
                List<Shape.Hull> hulls = pieces.of(new Shape.Mesh(mesh), path, new Substitutions());
                hulls.forEach(hull -> collide(
                        link,
                        keep(remedy.body().path(), ConvexHull.of(hull.pointsM()).toMesh())));
                changed(
                        path,
                        "collision",
                        null,
                        hulls.size() == 1 ? "convex hull" : hulls.size() + " convex pieces",
                        why);
            }
        });
    }

    private void mendMass(Remedy remedy, XmlNode link, String why) {
        boolean statesMass =
                remedy.fault(LinkTree.MASS_GIVEN, LinkTree.MASS_POSITIVE).isEmpty();
        MassProperties old = remedy.body().mass().orElseThrow();
        remedy.mass(statesMass, statesMass).ifPresent(mass -> {
            link.children("inertial").forEach(XmlNode::remove);
            weigh(link.add("inertial"), mass);
            String path = remedy.body().path();
            if (!statesMass) {
                changed(path, "mass", null, mass.massKg(), why);
            } else if (!mass.centerOfMassM().equals(old.centerOfMassM())) {
                changed(path, "center of mass", old.centerOfMassM(), mass.centerOfMassM(), why);
            }
            changed(
                    path,
                    "inertia",
                    asset.computedInertias().contains(path) ? null : old.inertiaKgM2(),
                    mass.inertiaKgM2(),
                    why);
        });
    }
}
