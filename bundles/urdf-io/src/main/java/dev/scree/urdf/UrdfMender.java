package dev.scree.urdf;

import dev.scree.api.asset.Asset;
import dev.scree.api.asset.AssetMender;
import dev.scree.api.asset.Finding;
import dev.scree.api.asset.MeshReader;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.MassProperties;
import dev.scree.files.XmlNode;
import dev.scree.geometry.Meshes;
import dev.scree.geometry.Solid;
import dev.scree.geometry.SymmetricMatrix;
import dev.scree.support.links.LinkMender;
import dev.scree.support.links.LinkTree;
import dev.scree.support.scene.ConvexPieces;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Mends a copy of a URDF document. */
final class UrdfMender extends LinkMender {
    private final UrdfRobot robot;
    private final MeshReader meshes;

    UrdfMender(Asset asset, UrdfRobot robot, MeshReader meshes, Path copy) {
        super(asset, robot.elements(), copy);
        this.robot = robot;
        this.meshes = meshes;
    }

    AssetMender.Mended mend(List<Finding> faults, ConvexPieces pieces) {
        Map<XmlNode, Path> files = new LinkedHashMap<>();
        Stream.of("mesh", "texture")
                .flatMap(tag -> robot.root().descendants(tag).stream())
                .forEach(user ->
                        user.find("filename").flatMap(robot.paths()::find).ifPresent(file -> files.put(user, file)));
        // The copy lies outside the package, so it names each file by the way there.
        files.forEach((user, file) -> user.set("filename", fromCopy(file)));
        faults.stream().filter(fault -> fault.rule().equals(LinkTree.WINDING)).forEach(fault -> {
            XmlNode mesh = UrdfParts.formOf(Objects.requireNonNull(elements.get(fault.prim())));
            Path file = Objects.requireNonNull(files.get(mesh));
            mesh.set(
                    "filename",
                    fromCopy(keep(
                            String.valueOf(file.getFileName()), Meshes.flipped(Meshes.joined(meshes.parts(file))))));
            changed(fault.prim(), "faces", "inwards", "outwards", fault.cause());
        });
        return mend(robot.root(), faults, pieces);
    }

    @Override
    protected void weigh(XmlNode inertial, MassProperties mass) {
        Vec3 center = mass.centerOfMassM();
        SymmetricMatrix tensor = Solid.of(mass).inertia();
        inertial.add("origin").set("xyz", center.x(), center.y(), center.z());
        inertial.add("mass").set("value", mass.massKg());
        inertial.add("inertia")
                .set("ixx", tensor.xx())
                .set("iyy", tensor.yy())
                .set("izz", tensor.zz())
                .set("ixy", tensor.xy())
                .set("ixz", tensor.xz())
                .set("iyz", tensor.yz());
    }

    @Override
    protected void retire(XmlNode collider) {
        if (collider.element().getParentNode() != null) {
            collider.remove();
        }
    }

    @Override
    protected boolean collideAsDrawn(XmlNode visual) {
        if (UrdfParts.formOf(visual).tag().equals("mesh")) {
            return false;
        }
        XmlNode collision = visual.parent().add("collision");
        Stream.of("origin", "geometry")
                .flatMap(tag -> visual.child(tag).stream())
                .forEach(part -> collision.element().appendChild(part.element().cloneNode(true)));
        return true;
    }

    @Override
    protected void collide(XmlNode link, Path meshFile) {
        link.add("collision").add("geometry").add("mesh").set("filename", fromCopy(meshFile));
    }
}
