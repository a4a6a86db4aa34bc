package dev.scree.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.files.JsonValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RobotsIT {
    @TempDir
    Path folder;

    @Test
    void theSoundRobotsPassWithARowForEachJoint() {
        Scree.Outcome check = new InProcess(folder).run("check", Results.example("robots"), "--json");
        Results results = Results.of(check);

        assertThat(results.texts("status")).containsOnly("pass", "skip");
        assertThat(results.where("suite", "grasp").texts("asset"))
                .isNotEmpty()
                .allMatch(asset -> asset.endsWith("bottle.usda"));
        assertThat(results.where("suite", "joints").all())
                .hasSize(4 * Results.engines().size());
        assertThat(results.where("asset", "quadruped.usda")
                        .where("suite", "joints")
                        .all())
                .allSatisfy(
                        result -> assertThat(result.get("metrics").get("joints").items())
                                .hasSize(12)
                                .allMatch(row -> row.get("status").text().equals("pass")
                                        && row.get("timeSeconds").number() > 0));
    }

    @Test
    void aPropWithoutMarksIsGrippedAcrossItsNarrowestWidth() {
        Results results =
                Results.of(new InProcess(folder).run("check", Results.example("props"), "--suite=grasp", "--json"));

        assertThat(results.notPassed()).isEmpty();
        assertThat(results.all()).hasSize(9 * Results.engines().size());
    }

    /** The arm's elbow bears 1.5 kg at 0.15 m and 0.4 kg at 0.39 m, raised by 20 degrees. */
    @Test
    void simulateReportsJointsAtTheEndAndInEveryFrame() throws IOException {
        Scree.Outcome simulate = new InProcess(folder)
                .run("simulate", Results.example("robots/arm.usda"), "--seconds=1", "--series=arm.csv", "--json");
        double moment = -9.81 * (1.5 * 0.15 + 0.4 * 0.39) * Math.cos(Math.toRadians(20));
        List<String> lines = Files.readAllLines(folder.resolve("arm.csv"));
        int column = List.of(lines.get(0).split(",", -1)).indexOf("/Arm/Elbow effort");

        assertThat(simulate.json().get("runs").items()).allSatisfy(run -> {
            JsonValue elbow = run.get("joints").items().get(2);
            assertThat(elbow.get("path").text()).isEqualTo("/Arm/Elbow");
            assertThat(elbow.get("position").number()).isCloseTo(Math.toRadians(-20), withinPercentage(2));
            assertThat(elbow.get("effort").number()).isCloseTo(moment, withinPercentage(2));
            assertThat(run.get("bodies")
                            .items()
                            .get(0)
                            .get("contactForceN")
                            .vector()
                            .length())
                    .isZero();
        });
        assertThat(lines).hasSize(1 + 241 * Results.engines().size());
        assertThat(Double.parseDouble(lines.get(241).split(",", -1)[column])).isCloseTo(moment, withinPercentage(2));
    }
}
