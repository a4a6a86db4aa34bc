package dev.scree.mjcf;

import dev.scree.api.asset.Asset;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.MassProperties;
import dev.scree.files.XmlNode;
import dev.scree.support.links.LinkMender;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/** Mends a copy of a model, which holds its includes. */
final class MjcfMender extends LinkMender {
    /** MuJoCo's viewers hide this group at first. */
    private static final String HIDDEN_GROUP = "3";

    private final XmlNode root;
    private final Map<XmlNode, XmlNode> retired = new HashMap<>();
    private @Nullable XmlNode assets;

    MjcfMender(Asset asset, Map<String, XmlNode> elements, MjcfText text, Path copy) {
        super(asset, elements, copy);
        root = text.root();
        text.forEachFile((node, attribute, found) -> node.set(attribute, fromCopy(found)));
        root.children("compiler").forEach(compiler -> List.of("assetdir", "meshdir", "texturedir", "strippath")
                .forEach(compiler.element()::removeAttribute));
    }

    @Override
    protected void weigh(XmlNode inertial, MassProperties mass) {
        Vec3 center = mass.centerOfMassM();
        Quat axes = mass.principalAxes();
        Vec3 moments = mass.inertiaKgM2();
        inertial.set("pos", center.x(), center.y(), center.z())
                .set("quat", axes.w(), axes.x(), axes.y(), axes.z())
                .set("mass", mass.massKg())
                .set("diaginertia", moments.x(), moments.y(), moments.z());
    }

    /** The geom stays, with its look and its mass. */
    @Override
    protected void retire(XmlNode collider) {
        retired.put(collider.parent(), new XmlNode((Element) collider.element().cloneNode(false)));
        collider.set("contype", "0").set("conaffinity", "0");
    }

    @Override
    protected boolean collideAsDrawn(XmlNode visual) {
        boolean primitive = visual.find("mesh").isEmpty();
        if (primitive) {
            visual.set("contype", "1").set("conaffinity", "1");
        }
        return primitive;
    }

    /** A piece has the contact settings of the hull that it replaces. */
    @Override
    protected void collide(XmlNode link, Path meshFile) {
        assets = assets == null ? root.add("asset") : assets;
        String name = "piece_" + meshFile.getFileName();
        assets.add("mesh").set("name", name).set("file", fromCopy(meshFile)).set("scale", 1, 1, 1);
        XmlNode piece = link.add("geom")
                .set("type", "mesh")
                .set("mesh", name)
                .set("pos", 0, 0, 0)
                .set("quat", 1, 0, 0, 0)
                .set("mass", 0)
                .set("group", HIDDEN_GROUP);
        Optional.ofNullable(retired.get(link))
                .ifPresentOrElse(
                        hull -> Stream.of(
                                        "class",
                                        "contype",
                                        "conaffinity",
                                        "condim",
                                        "priority",
                                        "friction",
                                        "solref",
                                        "solimp",
                                        "solmix",
                                        "margin",
                                        "gap")
                                .forEach(setting -> hull.find(setting).ifPresent(value -> piece.set(setting, value))),
                        () -> piece.set("contype", "1").set("conaffinity", "1"));
    }
}
