package dev.scree.support.stock;

import dev.scree.api.asset.Asset;
import dev.scree.api.check.CheckContext;
import dev.scree.api.engine.Tuning;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.DeformableBody;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import dev.scree.files.Numbers;
import dev.scree.geometry.BodyOutline;
import dev.scree.geometry.BodySize;
import dev.scree.geometry.Bounds;
import dev.scree.geometry.GrainRolling;
import dev.scree.geometry.Medians;
import dev.scree.geometry.Slab;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an exported asset needs to come to rest, as the pile check gives it: a ground, and grains that stop rolling. */
public final class ExportGround {
    private static final String FLOOR = "/Floor";

    private final List<String> notes = new ArrayList<>();
    private final Scene scene;
    private final @Nullable Body addedFloor;
    private final @Nullable Slab slab;

    public ExportGround(Asset asset, boolean floorWanted) {
        this(asset, floorWanted, asset.grainPack() ? GrainRolling.PER_THICKNESS : 0);
    }

    /** @param rollingPerThickness for bodies that state no rolling resistance, over their median thickness */
    public ExportGround(Asset asset, boolean floorWanted, double rollingPerThickness) {
        List<Body> bodies = new ArrayList<>(asset.scene().bodies());
        if (rollingPerThickness > 0) {
            resistRolling(bodies, rollingPerThickness);
        }
        Bounds spread = Stream.concat(
                        bodies.stream().filter(ExportGround::falls).map(ExportGround::boundsOf),
                        asset.scene().deformables().stream().flatMap(ExportGround::nodesOf))
                .reduce(Bounds.EMPTY, Bounds::union);
        List<Body> fixed = bodies.stream()
                .filter(body -> !falls(body) && !body.colliders().isEmpty())
                .toList();
        slab = asset.grainPack() && !spread.isEmpty() ? lowestSlab(fixed, spread) : null;
        if (floorWanted && fixed.isEmpty() && !spread.isEmpty()) {
            double level = Math.min(0, spread.min().z());
            addedFloor = Slab.plane(FLOOR, level, Material.standard());
            bodies.add(addedFloor);
            notes.add("The file has no ground, so a floor is added at a height of " + Numbers.brief(level) + " m.");
        } else {
            addedFloor = null;
        }
        scene = asset.scene().toBuilder().bodies(bodies).build();
    }

    /** The scene of a job's asset as the engine gets it: under stock settings, as its export has it, but with no floor added. */
    public static Scene sceneOf(CheckContext job, Asset asset) {
        return job.engine()
                .stockModel()
                .filter(stock -> job.job().simulation().tuning() == Tuning.STOCK)
                .map(stock -> {
                    ExportGround ground = new ExportGround(asset, false);
                    return stock.keepsGroundBox() ? ground.scene : ground.onPlane();
                })
                .orElse(asset.scene());
    }

    public Scene scene() {
        return scene;
    }

    /** The scene with a plane for a pack's ground box. */
    public Scene onPlane() {
        if (slab == null) {
            return scene;
        }
        List<Body> bodies = new ArrayList<>(scene.bodies());
        bodies.set(bodies.indexOf(slab.body()), slab.toPlane());
        return scene.toBuilder().bodies(bodies).build();
    }

    /** The box that {@link #onPlane()} replaces. */
    public Optional<Slab> slab() {
        return Optional.ofNullable(slab);
    }

    public boolean hasAddedFloor() {
        return addedFloor != null;
    }

    public Optional<String> planeNote() {
        return Optional.ofNullable(slab)
                .map(box ->
                        box.body().path() + ": the ground box is an endless plane at its top, as in the pile check.");
    }

    public List<String> notes() {
        return notes;
    }

    /** A plane in its place must cut off nothing that lies lower. */
    private static @Nullable Slab lowestSlab(List<Body> fixed, Bounds spread) {
        return fixed.stream()
                .flatMap(body -> Slab.under(spread, body).stream())
                .filter(slab -> fixed.stream()
                        .allMatch(other -> !hasPlane(other)
                                && boundsOf(other).max().z()
                                        >= slab.bounds().max().z()))
                .findFirst()
                .orElse(null);
    }

    private void resistRolling(List<Body> bodies, double perThickness) {
        if (bodies.stream()
                .filter(ExportGround::falls)
                .flatMap(body -> body.colliders().stream())
                .allMatch(collider -> collider.material().rollingResistanceM() > 0)) {
            return;
        }
        double rollingM = perThickness
                * Medians.of(bodies.stream().filter(ExportGround::falls).mapToDouble(body -> BodySize.of(body)
                        .thicknessM()));
        bodies.replaceAll(body -> falls(body) ? GrainRolling.given(body, rollingM) : body);
        notes.add("Grains that state no rolling resistance get " + Numbers.brief(perThickness)
                + " x their median thickness, as in the pile check.");
    }

    public static boolean falls(Body body) {
        return body.motion() == Body.Motion.DYNAMIC && !body.colliders().isEmpty();
    }

    private static boolean hasPlane(Body body) {
        return body.colliders().stream().anyMatch(collider -> collider.shape() instanceof Shape.Plane);
    }

    private static Bounds boundsOf(Body body) {
        return BodyOutline.ofColliders(body).bounds(body.pose());
    }

    private static Stream<Bounds> nodesOf(DeformableBody body) {
        return IntStream.range(0, body.mesh().nodeCount()).mapToObj(index -> {
            Vec3 node = body.mesh().node(index);
            return new Bounds(node, node);
        });
    }
}
