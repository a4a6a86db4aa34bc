package dev.scree.bulk.pour;

import dev.scree.api.check.Result;
import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** How grains' poses travel from a worker in a result's metrics: by path, as x, y, z and a quaternion. */
public final class Poses {
    private static final String METRIC = "poses";

    private Poses() {}

    static void write(Stream<Piece> pieces, Result.Builder result) {
        Map<String, Object> poses = new LinkedHashMap<>();
        pieces.forEach(piece -> {
            Vec3 at = piece.pose.position();
            Quat turn = piece.pose.rotation().normalized();
            poses.put(piece.source.path(), List.of(at.x(), at.y(), at.z(), turn.x(), turn.y(), turn.z(), turn.w()));
        });
        result.metric(METRIC, poses);
    }

    /** Empty if the job ended early. */
    public static Optional<Map<String, Pose>> read(Result result) {
        if (!(result.metrics().get(METRIC) instanceof Map<?, ?> written)) {
            return Optional.empty();
        }
        Map<String, Pose> poses = new HashMap<>();
        written.forEach((path, numbers) -> {
            double[] n = ((List<?>) numbers)
                    .stream().mapToDouble(each -> ((Number) each).doubleValue()).toArray();
            poses.put(String.valueOf(path), new Pose(Vec3.from(n, 0), new Quat(n[3], n[4], n[5], n[6])));
        });
        return Optional.of(poses);
    }
}
