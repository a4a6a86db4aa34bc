package dev.scree.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Other people's assets, whose verdicts were each compared with what the file holds. */
@Tag("shared")
class PublicAssetsIT {
    /** A file, then its verdicts for slope-drop, ground-drop and lint, which hold in every engine. */
    private static final String[][] VERDICTS = {
        {"/Box.usd", "skip", "skip", "pass"}, // a static world
        {"apollo_sample1.usdz", "fail", "fail", "fail"}, // no physics
        {"boxes_falling_on_groundplane.usda", "pass", "pass", "pass"},
        {"cartpole_mjc.usda", "skip", "skip", "fail"}, // on a rail; the cart starts inside it
        {"cartpole_single_pendulum.usda", "skip", "skip", "pass"},
        {"cube_cylinder.usda", "pass", "pass", "pass"},
        {"dragon-4.usd", "pass", "pass", "pass"},
        {"gate_sliding.usd", "skip", "skip", "pass"},
        {"ingenuity.usdz", "pass", "pass", "fail"}, // 1.8 kg in 7 mm
        {"usd/milk_box.usda", "pass", "pass", "pass"},
        {"needle.usd", "pass", "pass", "pass"},
        {"test_revolute.usda", "skip", "skip", "fail"}, // triangle meshes on dynamic bodies
        {"usdPhysicsBoxOnQuad.usda", "pass", "fail", "fail"}, // its centre of mass is outside it
        {"usdPhysicsSpheresWithMaterial.usda", "pass", "pass", "fail"} // 10,000 times as dense as water
    };

    @Test
    void eachGetsItsVerdictAndNoneCrashes(@TempDir Path folder) {
        Results results = Results.of(new InProcess(folder)
                .run(
                        "check",
                        Path.of(System.getProperty("scree.shared"), "usd", "public")
                                .toString(),
                        "--json"));
        List<String> suites = List.of("slope-drop", "ground-drop", "lint");
        for (String[] row : VERDICTS) {
            for (int suite = 0; suite < suites.size(); suite++) {
                Results found = results.where("asset", row[0]).where("suite", suites.get(suite));
                assertThat(found.texts("status"))
                        .as(row[0] + " " + found.notPassed())
                        .containsOnly(row[suite + 1]);
            }
        }
        assertThat(results.texts("status")).doesNotContain("error");
        for (String robot : List.of(
                "cartpole_mjc.usda",
                "cartpole_single_pendulum.usda",
                "dragon-4.usd",
                "ingenuity.usdz",
                "test_revolute.usda")) {
            assertThat(results.where("asset", robot).where("suite", "joints").texts("status"))
                    .as(robot)
                    .containsOnly("pass");
        }
        // Its spring has no damping.
        assertThat(results.where("asset", "gate_sliding.usd")
                        .where("suite", "joints")
                        .texts("reason"))
                .isNotEmpty()
                .allMatch(reason -> reason.startsWith("settle:"));
    }
}
