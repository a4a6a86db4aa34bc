package dev.scree.geometry;

import dev.scree.api.asset.Finding;
import dev.scree.api.math.Pose;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.api.scene.Visual;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What mends the mass and the colliders of one body, in any format.
 *
 * @param faults those on the body and its parts that have one right answer
 */
public record Remedy(Body body, List<Finding> faults) {
    private static final double USUAL_DENSITY_KG_M3 = 1000;

    /** Of the body's length: how far a part may jut out of a collider's box and count as within it. */
    private static final double SLACK = 0.04;

    private static final String HOLLOW = "hollow";
    private static final String CENTER = "center-of-mass";
    private static final String[] NO_MASS = {"RB.007", "RB.011"};

    /** One for each body that has a fault. */
    public static List<Remedy> allOf(Scene scene, List<Finding> faults) {
        Map<String, Body> owners = new HashMap<>();
        for (Body body : scene.bodies()) {
            body.colliders().forEach(part -> owners.put(part.path(), body));
            body.visuals().forEach(part -> owners.put(part.path(), body));
        }
        scene.bodies().forEach(body -> owners.put(body.path(), body));
        Map<Body, List<Finding>> byBody = new LinkedHashMap<>();
        faults.forEach(fault -> Optional.ofNullable(owners.get(fault.prim()))
                .ifPresent(body ->
                        byBody.computeIfAbsent(body, added -> new ArrayList<>()).add(fault)));
        return byBody.entrySet().stream()
                .map(own -> new Remedy(own.getKey(), own.getValue()))
                .toList();
    }

    /** The visuals that are no colliders, and lie within none. */
    public static List<Visual> bareParts(Body body) {
        double slack = SLACK * BodyOutline.ofVisuals(body).bounds(Pose.IDENTITY).longestSide();
        return body.visuals().stream()
                .filter(part -> {
                    Bounds box = Convex.of(part.mesh())
                            .placed(part.scale(), part.pose())
                            .bounds(Pose.IDENTITY);
                    return body.colliders().stream()
                            .noneMatch(collider -> collider.path().equals(part.path())
                                    || holds(Convex.of(collider.shape()).bounds(collider.pose()), box, slack));
                })
                .toList();
    }

    /** Whether each collider lies within the box of what is seen, so that none is misplaced. */
    public static boolean collidersFit(Body body) {
        Bounds seen = BodyOutline.ofVisuals(body).bounds(Pose.IDENTITY);
        return holds(seen, BodyOutline.ofColliders(body).bounds(Pose.IDENTITY), SLACK * seen.longestSide());
    }

    private static boolean holds(Bounds outer, Bounds inner, double slack) {
        return outer.union(inner).largestFaceGap(outer) <= slack;
    }

    public Optional<Finding> fault(String... rules) {
        return faults.stream()
                .filter(fault -> List.of(rules).contains(fault.rule()))
                .findFirst();
    }

    /** Why colliders are added, if they are. */
    public Optional<Finding> colliderFault() {
        return fault("RB.013", "coverage", HOLLOW);
    }

    /** Why one of {@link #added()} is to collide. */
    public String whyAdded(String path) {
        return fault("RB.013", HOLLOW)
                .map(Finding::cause)
                .orElse(path + " is seen, but has no collider, so things pass through it.");
    }

    /** Why the mass, its centre or the inertia is set, if it is. */
    public Optional<Finding> massFault() {
        return fault("RB.008", "inertia", CENTER).or(() -> fault(NO_MASS));
    }

    /** The colliders that close a hollow. */
    public List<Collider> retired() {
        return body.colliders().stream()
                .filter(collider -> faults.stream()
                        .anyMatch(fault ->
                                fault.rule().equals(HOLLOW) && fault.prim().equals(collider.path())))
                .toList();
    }

    /** The visuals that are to collide, by their paths. Those of one path are joined, in the body's frame. */
    public Map<String, TriangleMesh> added() {
        Set<String> retired = retired().stream().map(Collider::path).collect(Collectors.toSet());
        List<Visual> drawn = body.visuals().stream()
                .filter(part -> retired.contains(part.path()))
                .toList();
        List<Visual> parts = fault("RB.013", "coverage").isPresent() || drawn.size() < retired.size()
                ? bareParts(body.toBuilder().colliders(kept()).build())
                : drawn;
        return parts.stream()
                .collect(Collectors.groupingBy(
                        Visual::path,
                        LinkedHashMap::new,
                        Collectors.collectingAndThen(Collectors.toList(), Meshes::joined)));
    }

    private List<Collider> kept() {
        List<Collider> retired = retired();
        return body.colliders().stream()
                .filter(collider -> !retired.contains(collider))
                .toList();
    }

    /** The mended body's, which keeps what was stated and is possible; empty if it has no volume. */
    public Optional<MassProperties> mass(boolean statesMass, boolean statesCenter) {
        Stream<TriangleMesh> meshes =
                body.colliders().isEmpty() && !body.visuals().isEmpty()
                        ? Stream.of(Meshes.joined(body.visuals()))
                        : added().values().stream();
        List<Collider> solids = Stream.concat(
                        kept().stream(), meshes.map(mesh -> Collider.builder("", new Shape.Mesh(mesh))
                                .build()))
                .toList();
        MassProperties old = body.mass().orElseThrow();
        return Meshes.filled(solids).map(solid -> {
            double massKg = statesMass ? old.massKg() : USUAL_DENSITY_KG_M3 * solid.mass();
            return new Solid(
                            massKg,
                            statesCenter && fault(CENTER).isEmpty() ? old.centerOfMassM() : solid.center(),
                            solid.withMass(massKg).inertia())
                    .toMassProperties();
        });
    }
}
