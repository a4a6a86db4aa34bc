package dev.scree.render;

import dev.scree.api.InputException;
import dev.scree.api.asset.Asset;
import dev.scree.api.math.Pose;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Color;
import dev.scree.api.scene.DeformableBody;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.api.scene.Visual;
import dev.scree.geometry.Bounds;
import dev.scree.geometry.Tessellation;
import dev.scree.geometry.Tetrahedra;
import dev.scree.raster.Camera;
import dev.scree.raster.Finish;
import dev.scree.raster.Model;
import dev.scree.raster.ShadedMesh;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A scene as it starts, as models to draw. */
final class AssetModels {
    /** Static bodies are framed too, unless they are this many times larger than what moves, as a ground is. */
    private static final double WIDEST_CONTEXT = 4;

    private static final double CREASE_DEGREES = 35;
    private static final double ROUGHNESS = 0.6;
    private static final Finish MOVING_COLLIDER = Finish.of(new Color(0.72, 0.3, 0.09), ROUGHNESS);
    private static final Finish STATIC_COLLIDER = Finish.of(new Color(0.42, 0.47, 0.54), ROUGHNESS);

    private final IdentityHashMap<Object, ShadedMesh> meshes = new IdentityHashMap<>();
    private final IdentityHashMap<Model, Bounds> bounds = new IdentityHashMap<>();
    private final boolean colliders;
    private final List<Part> parts;
    private final List<Model> all;
    private final List<Model> subjects;

    /**
     * One body.
     *
     * @param planes the poses of its endless ones, which have no size until there is a camera
     */
    record Part(String path, boolean moves, List<Model> models, List<Pose> planes) {
        List<Model> modelsFor(Camera camera) {
            return Stream.concat(models.stream(), planes.stream().map(pose -> Model.plane(pose, camera, Studio.FLOOR)))
                    .toList();
        }
    }

    /** With {@code colliders}, or for a body without visuals, it has what the engines see. */
    AssetModels(Asset asset, boolean colliders, long mostTriangles) {
        this.colliders = colliders;
        parts = Stream.concat(
                        asset.scene().bodies().stream().map(this::part),
                        asset.scene().deformables().stream().map(AssetModels::skin))
                .sorted(Comparator.comparing(part -> !part.moves))
                .toList();
        all = parts.stream().flatMap(part -> part.models.stream()).toList();
        if (all.isEmpty()) {
            throw InputException.in(
                    asset.file(),
                    "",
                    "it holds no body or collider to draw",
                    "Apply PhysicsRigidBodyAPI and PhysicsCollisionAPI to its geometry");
        }
        long triangles =
                all.stream().mapToLong(model -> model.mesh().triangleCount()).sum();
        if (triangles > mostTriangles) {
            throw InputException.in(
                    asset.file(),
                    "",
                    "it has " + triangles + " triangles, and a picture takes at most " + mostTriangles,
                    colliders ? "Draw a part of it" : "Draw it with --colliders");
        }
        List<Model> moving = parts.stream()
                .filter(Part::moves)
                .flatMap(part -> part.models.stream())
                .toList();
        subjects = moving.isEmpty() ? all : moving;
    }

    /** Those that move come first. */
    List<Part> parts() {
        return parts;
    }

    List<Model> all() {
        return all;
    }

    /** What a picture should hold whole. */
    List<Model> framed() {
        double widestM = WIDEST_CONTEXT * boundsOf(subjects).size().length();
        return all.stream()
                .filter(model -> boundsOf(List.of(model)).size().length() <= widestM)
                .toList();
    }

    Bounds subjectBounds() {
        return boundsOf(framed());
    }

    double contactReachM(Camera camera) {
        return Math.min(
                boundsOf(subjects.subList(0, 1)).size().length() / 3, camera.metersPerPixel() * camera.height() / 8);
    }

    private Bounds boundsOf(List<Model> models) {
        return models.stream()
                .map(model -> bounds.computeIfAbsent(model, Model::looseBounds))
                .reduce(Bounds.EMPTY, Bounds::union);
    }

    /** The outer faces of its tetrahedra, which are what collides. */
    private static Part skin(DeformableBody body) {
        Model skin = new Model(new ShadedMesh(Tetrahedra.skin(body.mesh()), 0), Pose.IDENTITY, 1, MOVING_COLLIDER);
        return new Part(body.path(), true, List.of(skin), List.of());
    }

    private Part part(Body body) {
        boolean moves = body.motion() != Body.Motion.STATIC;
        if (!colliders && !body.visuals().isEmpty()) {
            List<Model> seen = body.visuals().stream()
                    .map(visual -> new Model(
                            shaded(visual.mesh(), visual::mesh),
                            body.pose().times(visual.pose()),
                            visual.scale(),
                            Finish.of(visual.color(), ROUGHNESS),
                            visual.exact().orElse(null)))
                    .toList();
            return new Part(primOf(body), moves, seen, planesOf(body));
        }
        List<Model> felt = body.colliders().stream()
                .filter(collider -> !(collider.shape() instanceof Shape.Plane))
                .map(collider -> new Model(
                        shaded(collider.shape(), () -> Tessellation.mesh(collider.shape())),
                        body.pose().times(collider.pose()),
                        1,
                        moves ? MOVING_COLLIDER : STATIC_COLLIDER,
                        Visual.Exact.of(collider.shape()).orElse(null)))
                .toList();
        return new Part(primOf(body), moves, felt, planesOf(body));
    }

    /** A static body is named for its collider, while a frozen grain's own prim is the one that holds its look too. */
    private static String primOf(Body body) {
        String path = body.path();
        for (Visual visual : body.motion() == Body.Motion.STATIC ? body.visuals() : List.<Visual>of()) {
            while (path.lastIndexOf('/') > 0 && !(visual.path() + "/").startsWith(path + "/")) {
                path = path.substring(0, path.lastIndexOf('/'));
            }
        }
        return path;
    }

    private static List<Pose> planesOf(Body body) {
        return body.colliders().stream()
                .filter(collider -> collider.shape() instanceof Shape.Plane)
                .map(collider -> body.pose().times(collider.pose()))
                .toList();
    }

    private ShadedMesh shaded(Object source, Supplier<TriangleMesh> mesh) {
        return meshes.computeIfAbsent(
                source, key -> new ShadedMesh(mesh.get(), key instanceof Shape.Hull ? 0 : CREASE_DEGREES));
    }
}
