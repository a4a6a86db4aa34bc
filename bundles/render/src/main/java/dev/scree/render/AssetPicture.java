package dev.scree.render;

import dev.scree.api.InputException;
import dev.scree.api.asset.Asset;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Color;
import dev.scree.api.scene.DeformableBody;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.geometry.Bounds;
import dev.scree.geometry.Tessellation;
import dev.scree.geometry.Tetrahedra;
import dev.scree.raster.Camera;
import dev.scree.raster.Finish;
import dev.scree.raster.Lettering;
import dev.scree.raster.Model;
import dev.scree.raster.Picture;
import dev.scree.raster.ShadedMesh;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A picture of a scene as it starts. */
final class AssetPicture {
    private static final int WIDTH = 1200;
    private static final int HEIGHT = 900;
    private static final long MOST_TRIANGLES = 50_000_000;
    /** Static bodies are framed too, unless they are this many times larger than what moves, as a ground is. */
    private static final double WIDEST_CONTEXT = 4;

    private static final Quat VIEW = Camera.lookingFrom(-55, 28);
    private static final double CREASE_DEGREES = 35;
    private static final double ROUGHNESS = 0.6;
    private static final Color MOVING_COLLIDER = new Color(0.72, 0.3, 0.09);
    private static final Color STATIC_COLLIDER = new Color(0.42, 0.47, 0.54);
    /** Keeps the studio's floor from showing through a ground of no thickness, in pixels. */
    private static final double FLOOR_GAP = 0.5;

    private final IdentityHashMap<Object, ShadedMesh> meshes = new IdentityHashMap<>();
    private final boolean colliders;

    /** With {@code colliders}, or for a body without visuals, it shows what the engines see. */
    AssetPicture(boolean colliders) {
        this.colliders = colliders;
    }

    Picture of(Asset asset) {
        List<Body> bodies = asset.scene().bodies();
        List<Model> moving = Stream.concat(
                        bodies.stream()
                                .filter(body -> body.motion() != Body.Motion.STATIC)
                                .flatMap(this::models),
                        asset.scene().deformables().stream().map(AssetPicture::skin))
                .toList();
        List<Model> all = Stream.concat(
                        moving.stream(),
                        bodies.stream()
                                .filter(body -> body.motion() == Body.Motion.STATIC)
                                .flatMap(this::models))
                .toList();
        if (all.isEmpty()) {
            throw InputException.in(
                    asset.file(),
                    "",
                    "it holds no body or collider to draw",
                    "Apply PhysicsRigidBodyAPI and PhysicsCollisionAPI to its geometry");
        }
        long triangles =
                all.stream().mapToLong(model -> model.mesh().triangleCount()).sum();
        if (triangles > MOST_TRIANGLES) {
            throw InputException.in(
                    asset.file(),
                    "",
                    "it has " + triangles + " triangles, and a picture takes at most " + MOST_TRIANGLES,
                    colliders ? "Draw a part of it" : "Draw it with --colliders");
        }
        List<Model> subjects = moving.isEmpty() ? all : moving;
        double widestM = WIDEST_CONTEXT * diagonalM(subjects.stream().flatMap(Model::points));
        Camera camera = Studio.framing(
                all.stream()
                        .filter(model -> diagonalM(model.points()) <= widestM)
                        .toList(),
                VIEW,
                WIDTH,
                HEIGHT);
        double floorM = Bounds.of(all.stream().flatMap(Model::points)).min().z() - FLOOR_GAP * camera.metersPerPixel();
        double sizeM = diagonalM(subjects.get(0).points());
        Picture picture = Studio.shoot(all, floorM, camera, Math.min(sizeM / 3, camera.metersPerPixel() * HEIGHT / 8));
        Lettering.TITLE.draw(
                picture, Lettering.TITLE.fitted(String.valueOf(asset.file().getFileName()), WIDTH - 40), 20, 38);
        return picture;
    }

    /** The outer faces of its tetrahedra, which are what collides. */
    private static Model skin(DeformableBody body) {

        return new Model(
                new ShadedMesh(Tetrahedra.skin(body.mesh()), 0),
                Pose.IDENTITY,
                1,
                Finish.of(MOVING_COLLIDER, ROUGHNESS));
    }

    private static double diagonalM(Stream<Vec3> points) {
        return Bounds.of(points).size().length();
    }

    private Stream<Model> models(Body body) {
        if (!colliders && !body.visuals().isEmpty()) {
            return body.visuals().stream()
                    .map(visual -> new Model(
                            shaded(visual.mesh(), visual::mesh),
                            body.pose().times(visual.pose()),
                            visual.scale(),
                            Finish.of(visual.color(), ROUGHNESS)));
        }
        Finish finish = Finish.of(body.motion() == Body.Motion.STATIC ? STATIC_COLLIDER : MOVING_COLLIDER, ROUGHNESS);
        return body.colliders().stream()
                .filter(collider -> !(collider.shape() instanceof Shape.Plane))
                .map(collider -> new Model(
                        shaded(collider.shape(), () -> Tessellation.mesh(collider.shape())),
                        body.pose().times(collider.pose()),
                        1,
                        finish));
    }

    private ShadedMesh shaded(Object source, Supplier<TriangleMesh> mesh) {
        return meshes.computeIfAbsent(
                source, key -> new ShadedMesh(mesh.get(), key instanceof Shape.Hull ? 0 : CREASE_DEGREES));
    }
}
