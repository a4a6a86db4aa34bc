package dev.scree.usd.inspect;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.DeformableBody;
import dev.scree.cli.Console;
import dev.scree.files.Numbers;
import dev.scree.files.TextTable;
import dev.scree.geometry.Bounds;
import java.io.PrintWriter;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The text of {@code inspect}. */
final class InspectionText {
    private static final int USUAL_ROWS = 20;
    private static final String INDENT = "  ";

    private final Inspection inspection;
    private final int mostRows;
    private final PrintWriter out;

    private InspectionText(Inspection inspection, int mostRows, PrintWriter out) {
        this.inspection = inspection;
        this.mostRows = mostRows;
        this.out = out;
    }

    static void print(Inspection inspection, boolean all, PrintWriter out) {
        new InspectionText(inspection, all ? Integer.MAX_VALUE : USUAL_ROWS, out).print();
    }

    private void print() {
        Inspection.Units units = inspection.units();
        out.println(Console.printable(inspection.file().toString()));
        TextTable facts = new TextTable();
        facts.add(
                "Units",
                Numbers.brief(units.metersPerUnit()) + " m, " + Numbers.brief(units.kilogramsPerUnit()) + " kg, "
                        + units.upAxis() + " up");
        facts.add("Gravity", join(inspection.gravityMps2(), ", ") + " m/s2");
        facts.add(
                "Mass",
                Numbers.brief(inspection.bodies().stream()
                                        .mapToDouble(body -> body.mass().massKg())
                                        .sum()
                                + inspection.deformables().stream()
                                        .mapToDouble(DeformableBody::massKg)
                                        .sum())
                        + " kg");
        inspection
                .variantSets()
                .forEach((set, variants) -> facts.add("Variants", set + ": " + String.join(", ", variants)));
        facts.print(out, INDENT);
        table(
                "Rigid bodies",
                inspection.bodies(),
                List.of("path", "motion", "mass (kg)", "size (m)", "colliders", "friction"),
                this::body);
        if (!inspection.deformables().isEmpty()) {
            table(
                    "Deformable bodies",
                    inspection.deformables(),
                    List.of("path", "mass (kg)", "tetrahedra", "modulus (Pa)", "Poisson"),
                    body -> List.of(
                            body.path(),
                            Numbers.brief(body.massKg()),
                            Integer.toString(body.mesh().tetrahedronCount()),
                            Numbers.brief(body.elasticity().youngsModulusPa()),
                            Numbers.brief(body.elasticity().poissonRatio())));
        }
        table(
                "Static colliders",
                inspection.staticColliders(),
                List.of("path", "shape", "size (m)", "friction"),
                collider -> List.of(
                        collider.path(), shape(collider), size(List.of(collider)), friction(List.of(collider))));
        table(
                "Joints",
                inspection.joints(),
                List.of("path", "type", "body0", "body1"),
                joint -> List.of(
                        joint.path(),
                        joint.kind().isEmpty() ? joint.typeName() : joint.kind(),
                        joint.body0().orElse("world"),
                        joint.body1().orElse("world")));
    }

    private <T> void table(String title, List<T> items, List<String> header, Function<T, List<String>> row) {
        out.println();
        out.println(title + ": " + (items.isEmpty() ? "none" : items.size()));
        if (items.isEmpty()) {
            return;
        }
        TextTable table = new TextTable();
        table.add(header);
        items.stream().limit(mostRows).map(row).forEach(table::add);
        table.print(out, INDENT);
        if (items.size() > mostRows) {
            out.println(INDENT + "and " + (items.size() - mostRows) + " more; --all lists them");
        }
    }

    private List<String> body(Inspection.BodyFacts body) {
        List<Inspection.ColliderFacts> colliders = body.colliders();
        String motion = body.kinematic() ? "kinematic" : body.anchored() ? "anchored" : "dynamic";
        String shapes = colliders.stream()
                .collect(Collectors.groupingBy(InspectionText::shape, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(kind -> kind.getValue() + " " + kind.getKey())
                .collect(Collectors.joining(", "));
        return List.of(
                body.path(),
                motion,
                Numbers.brief(body.mass().massKg()),
                size(colliders),
                colliders.isEmpty() ? "none" : shapes,
                friction(colliders));
    }

    private static String shape(Inspection.ColliderFacts collider) {
        return collider.shape()
                + collider.approximation().map(name -> " (" + name + ")").orElse("");
    }

    private static String size(List<Inspection.ColliderFacts> colliders) {
        return colliders.stream()
                .flatMap(collider -> collider.bounds().get().stream())
                .reduce(Bounds::union)
                .map(box -> join(box.size(), " x "))
                .orElse("-");
    }

    /** Static over dynamic. */
    private static String friction(List<Inspection.ColliderFacts> colliders) {
        List<String> kinds = colliders.stream()
                .map(collider -> collider.surface()
                        .map(material -> Numbers.brief(material.staticFriction()) + " / "
                                + Numbers.brief(material.dynamicFriction()))
                        .orElse("no material"))
                .distinct()
                .toList();
        return kinds.isEmpty() ? "-" : kinds.size() == 1 ? kinds.get(0) : "mixed";
    }

    private static String join(Vec3 vector, String separator) {
        return String.join(separator, Numbers.brief(vector.x()), Numbers.brief(vector.y()), Numbers.brief(vector.z()));
    }
}
