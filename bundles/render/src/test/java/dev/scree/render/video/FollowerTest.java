package dev.scree.render.video;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.math.Vec3;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class FollowerTest {
    @Test
    void aStillCameraHoldsTheWholeRiseOfACloudThatAFollowingOneStaysCloseTo() {
        IntFunction<List<Vec3>> rising = frame -> Collections.nCopies(10, new Vec3(0, 0, frame / 10.0));
        assertThat(Follower.still(31, rising, 0.01).viewHeightM()).isBetween(3.0, 4.5);
        assertThat(new Follower(31, rising, 0.01).viewHeightM()).isLessThan(0.1);
    }
}
