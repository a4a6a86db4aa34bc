package dev.scree.engine.physx;

import dev.scree.api.engine.ConvexDecomposer;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.geometry.ConvexCover;
import dev.scree.geometry.ConvexHull;
import dev.scree.geometry.Coordinates;
import dev.scree.support.adapter.Releases;
import dev.scree.support.adapter.StateArrays;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import physx.NativeObject;
import physx.support.PxRealConstPtr;
import physx.support.PxU32ConstPtr;
import physx.vhacd.VHACDConvexHull;
import physx.vhacd.VHACDImpl;
import physx.vhacd.VHACDParameters;
import physx.vhacd.VHACDVertex;
import physx.vhacd.Vector_VHACDVertex;

/** Cuts a mesh along its own faces where few cuts do, and else refines the pieces of the V-HACD in PhysX's binding. */
@Component
public final class VhacdDecomposer implements ConvexDecomposer {
    private static final int MOST_PIECES = 32;
    private static final int MOST_POINTS = 64;
    /** Few, since trimming restores the surface and the voxels only place the cuts. */
    private static final int VOXELS = 20_000;
    /** A piece is split no further once its hull is within this many percent of its volume. */
    private static final double VOLUME_ERROR_PERCENT = 4;
    /** Bounds the number of pieces before merging, with whose square the time grows. */
    private static final int MOST_SPLITS = 6;

    @Override
    public String name() {
        return "exact cuts or V-HACD";
    }

    @Override
    public List<Shape.Hull> decompose(TriangleMesh mesh) {
        PhysxLibrary.require();
        if (hullOf(Coordinates.toDoubles(mesh.points())).isEmpty()) {
            return List.of();
        }
        ConvexCover cover = new ConvexCover(mesh);
        return cover.exact().orElseGet(() -> cover.refined(split(mesh)));
    }

    private static List<ConvexHull> split(TriangleMesh mesh) {
        try (Releases releases = new Releases()) {
            VHACDImpl vhacd = releases.own(new VHACDImpl(), VHACDImpl::destroy);
            vhacd.Compute(
                    PxRealConstPtr.wrapPointer(cellHolding(NativeArrays.of(mesh.points(), releases), releases)),
                    mesh.pointCount(),
                    PxU32ConstPtr.wrapPointer(cellHolding(NativeArrays.of(mesh.triangles(), releases), releases)),
                    mesh.triangleCount(),
                    parameters(releases));
            VHACDConvexHull piece = releases.own(new VHACDConvexHull(), VHACDConvexHull::destroy);
            List<ConvexHull> pieces = new ArrayList<>();
            for (int index = 0; index < vhacd.GetNConvexHulls(); index++) {
                if (vhacd.GetConvexHull(index, piece)) {
                    hullOf(coordinates(piece.getM_points())).ifPresent(pieces::add);
                }
            }
            return pieces;
        }
    }

    /** The binding takes an array as the address of a pointer to it. All its platforms are 64-bit and little-endian. */
    private static long cellHolding(NativeObject array, Releases releases) {
        int[] halves = {(int) array.getAddress(), (int) (array.getAddress() >>> Integer.SIZE)};
        return NativeArrays.of(halves, releases).getAddress();
    }

    private static VHACDParameters parameters(Releases releases) {
        VHACDParameters parameters = releases.own(new VHACDParameters(), VHACDParameters::destroy);
        parameters.setM_maxConvexHulls(MOST_PIECES);
        parameters.setM_maxNumVerticesPerCH(2 * MOST_POINTS);
        parameters.setM_resolution(VOXELS);
        parameters.setM_minimumVolumePercentErrorAllowed(VOLUME_ERROR_PERCENT);
        parameters.setM_maxRecursionDepth(MOST_SPLITS);
        parameters.setM_shrinkWrap(false);
        // Its threads would finish in any order, and the pieces with them.
        parameters.setM_asyncACD(false);
        return parameters;
    }

    private static double[] coordinates(Vector_VHACDVertex vertices) {
        double[] points = new double[3 * vertices.size()];
        for (int index = 0; index < vertices.size(); index++) {
            VHACDVertex vertex = vertices.at(index);
            StateArrays.put(points, index, new Vec3(vertex.getMX(), vertex.getMY(), vertex.getMZ()));
        }
        return points;
    }

    /** Empty if the points enclose nothing. */
    private static Optional<ConvexHull> hullOf(double[] points) {
        try {
            return Optional.of(ConvexHull.of(new Shape.Hull(points).pointsM()));
        } catch (IllegalArgumentException flat) {
            return Optional.empty();
        }
    }
}
