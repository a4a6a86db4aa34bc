package dev.scree.sweep.slurm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class SlurmTest {
    @Test
    void theLowerOfTheTwoArrayLimitsHolds() {
        assertThat(Slurm.arrayLimit("MaxArraySize            = 1001\nMaxJobCount = 5\n"))
                .isEqualTo(1001);
        assertThat(Slurm.arrayLimit("MaxArraySize = 100001\nSchedulerParameters = bf_continue,max_array_tasks=50\n"))
                .isEqualTo(50);
    }

    @Test
    void tasksAreWrittenAsRanges() {
        assertThat(Slurm.ranges(BitSet.valueOf(new long[] {0b1101_0111}))).isEqualTo("0-2,4,6-7");
    }

    @Test
    void theClustersAndTheThrottleAreTakenFromTheUsersOptions() {
        SbatchOptions options = new SbatchOptions(List.of("-Mold", "--clusters=a,b", "--array=0-99%4", "--hold"));

        assertThat(options.clusters()).isEqualTo("a,b");
        assertThat(options.throttle()).isEqualTo("%4");
        assertThat(options.passedOn()).containsExactly("-Mold", "--clusters=a,b", "--hold");
    }
}
