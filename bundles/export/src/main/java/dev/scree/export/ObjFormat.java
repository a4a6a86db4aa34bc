package dev.scree.export;

import dev.scree.api.InputException;
import dev.scree.api.export.ExportContext;
import dev.scree.api.export.ExportFormat;
import dev.scree.api.export.ExportOptions;
import dev.scree.api.math.Pose;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Color;
import dev.scree.api.scene.DeformableBody;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.api.scene.Visual;
import dev.scree.cli.Console;
import dev.scree.files.UniqueNames;
import dev.scree.files.WholeFile;
import dev.scree.geometry.ObjWriter;
import dev.scree.geometry.Tessellation;
import dev.scree.geometry.Tint;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.osgi.service.component.annotations.Component;

/** The scene as it starts, in one Wavefront OBJ file with an object for each body. It holds no physics. */
@Component
public final class ObjFormat implements ExportFormat {
    /** About a gigabyte of text. */
    private static final long MOST_TRIANGLES = 20_000_000;

    public ObjFormat() {}

    /** What is drawn of one body, in the world. */
    private record Drawn(String path, List<Visual> parts) {}

    @Override
    public String id() {
        return "obj";
    }

    @Override
    public String summary() {
        return "Coloured meshes at their start poses, without physics.";
    }

    @Override
    public String write(ExportContext context) {
        Scene scene = context.asset().scene();
        List<Drawn> objects = new ArrayList<>();
        scene.bodies().forEach(body -> objects.add(new Drawn(body.path(), partsOf(body, context))));
        scene.deformables().forEach(body -> objects.add(new Drawn(body.path(), List.of(skinOf(body)))));
        objects.removeIf(object -> object.parts().isEmpty());
        context.setting("triangles", countTriangles(objects, context));

        String name = context.name() + ".obj";
        String library = context.name() + ".mtl";
        Map<String, String> materials = new LinkedHashMap<>();
        WholeFile.writeText(context.draft(name), text -> {
            for (String remark : context.remarks()) {
                text.write("# " + Console.printable(remark) + "\n");
            }
            text.write("# Lengths are in m, and Z is up.\nmtllib " + library + "\n");
            writeObjects(objects, context.scale().length(), materials, text);
        });
        WholeFile.writeText(context.draft(library), text -> {
            for (Map.Entry<String, String> material : materials.entrySet()) {
                text.write("newmtl " + material.getValue() + "\nKd " + material.getKey() + "\n");
            }
        });
        return name;
    }

    private static long countTriangles(List<Drawn> objects, ExportContext context) {
        long triangles = objects.stream()
                .flatMap(object -> object.parts().stream())
                .mapToLong(part -> part.mesh().triangleCount())
                .sum();
        if (triangles == 0) {
            throw InputException.in(
                    context.asset().file(), "", "its bodies have nothing to draw", "Give them meshes or colliders");
        }
        if (triangles > MOST_TRIANGLES) {
            throw InputException.in(
                    context.asset().file(),
                    "",
                    "its " + triangles + " triangles are past the limit of " + MOST_TRIANGLES + " for one OBJ file",
                    "Use --look collider, or fewer bodies");
        }
        return triangles;
    }

    /** Collects the name of a material for each colour as it goes. */
    private static void writeObjects(List<Drawn> objects, double scale, Map<String, String> materials, Writer text)
            throws IOException {
        UniqueNames names = new UniqueNames();
        ObjWriter meshes = new ObjWriter(text);
        for (Drawn object : objects) {
            text.write("o " + names.take(object.path()) + "\n");
            for (Visual part : object.parts()) {
                String material =
                        materials.computeIfAbsent(Tint.text(part.color()), added -> "color_" + materials.size());
                text.write("usemtl " + material + "\n");
                meshes.add(part.mesh(), point -> part.pose()
                        .transform(point.times(part.scale()))
                        .times(scale));
            }
        }
    }

    private static List<Visual> partsOf(Body body, ExportContext context) {
        boolean rendered = context.options().look().orElse(ExportOptions.Look.RENDER) == ExportOptions.Look.RENDER;
        List<Visual> parts = new ArrayList<>();
        if (rendered && !body.visuals().isEmpty()) {
            body.visuals()
                    .forEach(visual -> parts.add(visual.toBuilder()
                            .pose(body.pose().times(visual.pose()))
                            .build()));
            return parts;
        }
        for (Collider collider : body.colliders()) {
            if (collider.shape() instanceof Shape.Plane) {
                context.note(collider.path() + " is an endless plane, and is left out.");
            } else {
                parts.add(part(
                        collider.path(),
                        Tessellation.mesh(collider.shape()),
                        body.pose().times(collider.pose()),
                        Tint.of(body)));
            }
        }
        return parts;
    }

    private static Visual skinOf(DeformableBody body) {
        double[] nodes = body.mesh().nodes();
        float[] points = new float[nodes.length];
        for (int at = 0; at < points.length; at++) {
            points[at] = (float) nodes[at];
        }
        return part(body.path(), new TriangleMesh(points, body.mesh().surface()), Pose.IDENTITY, Color.GREY);
    }

    private static Visual part(String path, TriangleMesh mesh, Pose pose, Color color) {
        return Visual.builder(path, mesh).pose(pose).color(color).build();
    }
}
