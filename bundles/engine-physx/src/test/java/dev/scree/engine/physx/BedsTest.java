package dev.scree.engine.physx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.MassProperties;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Shape;
import org.junit.jupiter.api.Test;

class BedsTest {
    @Test
    void iterationsFollowTheDepthAlongGravityUpToALimit() {
        assertThat(Beds.iterations(balls(5, 1, Vec3.ZERO), 1)).isEqualTo(50);
        assertThat(Beds.iterations(balls(30, 1, Vec3.ZERO), 1)).isEqualTo(200);
        Scene sideways =
                balls(5, 1, Vec3.ZERO).toBuilder().gravityMps2(Vec3.UNIT_X).build();
        assertThat(Beds.iterations(sideways, 1)).isEqualTo(30);
    }

    @Test
    void bodiesThatAreFewApartMovingOrWeightlessAreNoBed() {
        assertThat(Beds.iterations(balls(3, 1, Vec3.ZERO), 1)).isZero();
        assertThat(Beds.iterations(balls(5, 1.1, Vec3.ZERO), 1)).isZero();
        assertThat(Beds.iterations(balls(5, 1, Vec3.UNIT_X), 1)).isZero();
        Scene weightless =
                balls(5, 1, Vec3.ZERO).toBuilder().gravityMps2(Vec3.ZERO).build();
        assertThat(Beds.iterations(weightless, 1)).isZero();
    }

    private static Scene balls(int layers, double spacing, Vec3 velocity) {
        Scene.Builder scene = Scene.builder();
        for (int index = 0; index < 9 * layers; index++) {
            int row = index / 3 % 3;
            int layer = index / 9;
            scene.body(Body.builder("/Ball" + index, Body.Motion.DYNAMIC)
                    .mass(new MassProperties(1, Vec3.ZERO, new Vec3(1, 1, 1), Quat.IDENTITY))
                    .collider(Collider.builder("/Ball" + index, new Shape.Sphere(0.5))
                            .build())
                    .pose(Pose.at(spacing * (index % 3), spacing * row, spacing * layer))
                    .linearVelocityMps(velocity)
                    .build());
        }
        return scene.build();
    }
}
