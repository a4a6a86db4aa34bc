package dev.scree.particles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TeamTest {
    @Test
    void runsEachTaskOnceInEveryRound() {
        AtomicIntegerArray runs = new AtomicIntegerArray(7);
        try (Team team = new Team(3)) {
            for (int round = 0; round < 4000; round++) {
                team.run(round % 8, (index, member) -> runs.incrementAndGet(index));
            }
        }
        assertThat(IntStream.range(0, 7).map(runs::get)).containsExactly(3500, 3000, 2500, 2000, 1500, 1000, 500);
    }

    @Test
    void aFailedTaskReachesTheCallerAndTheTeamGoesOn() {
        try (Team team = new Team(2)) {
            assertThatThrownBy(() -> team.run(5, (index, member) -> Objects.checkIndex(index, 4)))
                    .isInstanceOf(IndexOutOfBoundsException.class);
            AtomicInteger sum = new AtomicInteger();
            team.run(5, (index, member) -> sum.addAndGet(index));
            assertThat(sum).hasValue(10);
        }
    }
}
