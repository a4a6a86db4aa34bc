package dev.scree.bulk.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scree.api.command.Command;
import dev.scree.bulk.Wiring;
import dev.scree.files.JsonValue;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeasureCommandTest {
    private static final String SMALL = " --engine physx --heaps 1 --grains 200";

    @TempDir
    Path folder;

    /** Glass beads would bounce off a base as small as these. */
    private Desk deskWithShot() {
        Desk desk = new Desk(folder);
        desk.save("shot.json", "{'extends': 'glass_beads', 'restitution': 0.2, 'densityKgM3': 7800}");
        return desk;
    }

    @Test
    void ballsStandAndPackAsSpheresDoWhateverOrderTheJobsEndIn() {
        Desk desk = deskWithShot();
        JsonValue one = desk.json("measure shot.json --threads 1" + SMALL)
                .get("results")
                .items()
                .get(0);
        JsonValue other = desk.json("measure shot.json --threads 2" + SMALL)
                .get("results")
                .items()
                .get(0);
        assertThat(one.get("engine").text()).isEqualTo("physx");
        assertThat(one.get("notes").plain().toString()).contains("Contact model: stock.", "angular damping");
        assertThat(one.get("reposeDeg").number()).isBetween(12.0, 32.0);
        assertThat(one.get("reposeStdDeg").number()).isBetween(0.01, 8.0);
        assertThat(one.get("packingFraction").number()).isBetween(0.55, 0.64);
        assertThat(one.get("bulkDensityKgM3").number())
                .isCloseTo(7800 * one.get("packingFraction").number(), within(1e-6));
        for (String key : List.of("heaps", "packingFraction")) {
            assertThat(other.get(key).plain()).isEqualTo(one.get(key).plain());
        }
        assertThat(folder.resolve("output/shot-measure/profile-physx.png")).isNotEmptyFile();
    }

    @Test
    void anEngineThatFailsCostsItsOwnResultAndGivesStatusThree() {
        Desk.Outcome outcome = new Desk(folder)
                .run("measure glass_beads --set physx.restOffset=1 --set physx.contactOffset=0.5 --json" + SMALL);
        assertThat(outcome.status()).isEqualTo(Command.NOT_CHECKED);
        assertThat(outcome.json().get("results").items().get(0).get("reason").text())
                .contains("physx could not pour", "restOffset");
    }

    @Test
    void aCalibratedPresetMeasuresAsItWasConfirmed() {
        Desk desk = deskWithShot();
        JsonValue found = desk.json("calibrate shot.json --repose 24 --out found" + SMALL);
        assertThat(found.get("reposeDeg").number()).isCloseTo(24, within(2.0));
        assertThat(found.get("settings").get("contactModel").text()).isEqualTo("stock");
        assertThat(Wiring.CATALOG.find("found/shot_physx.json", folder).densityKgM3())
                .isEqualTo(7800);
        JsonValue again = desk.json("measure found/shot_physx.json --seed "
                + (long) found.get("seed").number() + SMALL);
        assertThat(again.get("results").items().get(0).get("reposeDeg").number())
                .isEqualTo(found.get("reposeDeg").number());
    }

    @Test
    void anAngleOutOfReachWritesNoPreset() {
        Desk.Outcome outcome = new Desk(folder).run("calibrate glass_beads --repose 70 --out steep" + SMALL);
        assertThat(outcome.status()).isEqualTo(Command.FAILED);
        assertThat(outcome.text())
                .contains("70 degrees is out of reach: at a friction of 1.5", "Contact model: stock.");
        assertThat(folder.resolve("steep/glass_beads_physx.json")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "measure glass_beads --grains 50|--grains cannot be 50",
                "measure glass_beads --heaps 0|--heaps cannot be 0",
                "measure glass_bead|Did you mean glass_beads",
                "measure wheat --spheres --hull-points 16|Keep one",
                "calibrate wheat|--repose",
                "calibrate wheat --repose NaN|--repose cannot be",
                "calibrate wheat --repose 95|from 1 to 89"
            })
    void wrongUsageIsRefused(String line, String message) {
        Desk.Outcome outcome = new Desk(folder).run(line);
        assertThat(outcome.status()).isEqualTo(Command.BAD_INPUT);
        assertThat(outcome.errors()).contains(message);
    }
}
