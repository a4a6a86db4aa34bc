package dev.scree.engine.physx;

import dev.scree.api.engine.EngineException;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.geometry.BodySize;
import dev.scree.physx.sdk.Sdk;
import dev.scree.support.adapter.Releases;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Optional;
import physx.NativeObject;
import physx.PxTopLevelFunctions;
import physx.common.PxBoundedData;
import physx.cooking.PxConvexFlagEnum;
import physx.cooking.PxConvexMeshDesc;
import physx.cooking.PxCookingParams;
import physx.cooking.PxTriangleMeshDesc;
import physx.geometry.PxConvexMesh;
import physx.geometry.PxTriangleMesh;

/** Turns hulls and meshes into PhysX's own, each once. */
final class Cooking {
    /**
     * Of a hull's size, tried in turn. PhysX drops points that are nearer than this to a face, so its default, the last,
     * is only for hulls that fail with less.
     */
    private static final double[] PLANE_TOLERANCES = {1e-6, 1e-5, 7e-4};
    /** Triangles below this share of a hull's squared thickness count as having no area. */
    private static final double LEAST_AREA = 1e-6;

    private static final int BYTES_OF_THREE = 12;

    private final boolean fine;
    private final Releases releases;
    private final PxCookingParams params;
    private final IdentityHashMap<Shape.Hull, PxConvexMesh> hulls = new IdentityHashMap<>();
    private final IdentityHashMap<TriangleMesh, PxTriangleMesh> meshes = new IdentityHashMap<>();

    /** @param fine whether to try finer tolerances than PhysX's own, which is the last */
    Cooking(Releases releases, boolean fine) {
        this.fine = fine;
        this.releases = releases;
        params = releases.own(new PxCookingParams(Sdk.physics().getTolerancesScale()), PxCookingParams::destroy);
    }

    PxConvexMesh hull(Shape.Hull hull, String path) {
        return hulls.computeIfAbsent(hull, key -> releases.own(cook(key, path), PxConvexMesh::release));
    }

    PxTriangleMesh mesh(TriangleMesh mesh, String path) {
        return meshes.computeIfAbsent(mesh, key -> releases.own(cook(key, path), PxTriangleMesh::release));
    }

    private PxConvexMesh cook(Shape.Hull hull, String path) {
        try (Releases scratch = new Releases()) {
            double[] exact = hull.pointsM();
            float[] points = new float[exact.length];
            for (int index = 0; index < exact.length; index++) {
                points[index] = PhysxVectors.single(exact[index]);
            }
            PxConvexMeshDesc description = scratch.own(new PxConvexMeshDesc(), PxConvexMeshDesc::destroy);
            point(description.getPoints(), NativeArrays.of(points, scratch), hull.pointCount());
            description.getFlags().raise(PxConvexFlagEnum.eCOMPUTE_CONVEX);
            description.getFlags().raise(PxConvexFlagEnum.eSHIFT_VERTICES);
            // PhysX multiplies the tolerance by the hull's size only where that is above 1.
            double size = Math.min(1, BodySize.of(hull).thicknessM());
            params.setAreaTestEpsilon((float) (LEAST_AREA * size * size));
            Optional<String> error = Optional.empty();
            for (double tolerance : Arrays.copyOfRange(
                    PLANE_TOLERANCES, fine ? 0 : PLANE_TOLERANCES.length - 1, PLANE_TOLERANCES.length)) {
                params.setPlaneTolerance((float) (tolerance * size));
                PxConvexMesh cooked = PxTopLevelFunctions.CreateConvexMesh(params, description);
                error = Sdk.takeError();
                if (cooked != null) {
                    return cooked;
                }
            }
            throw refusal(path, error);
        }
    }

    private PxTriangleMesh cook(TriangleMesh mesh, String path) {
        try (Releases scratch = new Releases()) {
            PxTriangleMeshDesc description = scratch.own(new PxTriangleMeshDesc(), PxTriangleMeshDesc::destroy);
            point(description.getPoints(), NativeArrays.of(mesh.points(), scratch), mesh.pointCount());
            point(description.getTriangles(), NativeArrays.of(mesh.triangles(), scratch), mesh.triangleCount());
            PxTriangleMesh cooked = PxTopLevelFunctions.CreateTriangleMesh(params, description);
            Optional<String> error = Sdk.takeError();
            if (cooked == null) {
                throw refusal(path, error);
            }
            return cooked;
        }
    }

    private static void point(PxBoundedData target, NativeObject triples, int count) {
        target.setData(triples);
        target.setCount(count);
        target.setStride(BYTES_OF_THREE);
    }

    private static EngineException refusal(String path, Optional<String> error) {
        return new EngineException(
                EngineException.Kind.REFUSED,
                "PhysX could not cook the collider " + path
                        + error.map(text -> " (" + text + ")").orElse("")
                        + "; remove its slivers, or use a simpler shape");
    }
}
