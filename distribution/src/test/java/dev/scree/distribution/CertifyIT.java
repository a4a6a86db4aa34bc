package dev.scree.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CertifyIT {
    @TempDir
    Path folder;

    @Test
    void everySoundPropPassesBothDropsAndLintInEveryEngine() {
        InProcess scree = new InProcess(folder);
        Scree.Outcome check = scree.run("check", Results.example("props"), "--json");
        assertThat(Results.of(check).notPassed()).isEmpty();
        assertThat(Results.of(check).all())
                .hasSize(9 * (2 * Results.engines().size() + 1)
                        + Results.engines().size());
        assertThat(check.status()).isZero();
    }

    @Test
    void everyFaultyPropFailsForItsOwnReasonInEveryEngine() {
        Scree.Outcome check =
                new InProcess(folder).run("check", Results.example("faulty"), "--out=output/faulty-check", "--json");
        Results results = Results.of(check);
        String[][] expected = {
            {"no_contact", "slope-drop", "contact:"},
            {"no_contact", "ground-drop", "touch:"},
            {"no_slide", "slope-drop", "slide:"},
            {"through_ramp", "slope-drop", "ramp-penetration:"},
            {"through_floor", "slope-drop", "floor-penetration:"},
            {"through_floor", "ground-drop", "floor-penetration:"},
            {"no_rigid_body", "drop", "rigid-body:"},
            {"no_collider", "drop", "collider:"},
            {"wrong_units", "lint", "density:"},
            {"crowded_fingers", "joints", "neighbours:"},
            {"clashing_limits", "joints", "limits:"},
            {"blocked_drawer", "joints", "range:"},
            {"wrong_mimic", "joints", "mimic:"},
            {"undamped_drive", "joints", "settle:"},
            {"stuck_drive", "joints", "reach:"},
            {"fast_motor", "joints", "speed-limit:"},
            {"weak_drive", "joints", "force-limit:"},
            {"sagging_drive", "joints", "hold:"},
            {"missed_mark", "grasp", "close:"},
            {"slippery", "grasp", "lift:"},
            {"loose_part", "grasp", "shake:"},
            {"overhang", "grasp", "release:"},
            {"anchored", "drop", "The joint /Post/Anchor anchors"}
        };
        for (String[] row : expected) {
            assertThat(results.where("asset", row[0] + ".usda")
                            .where("suite", row[1])
                            .texts("reason"))
                    .as(row[0])
                    .isNotEmpty()
                    .allMatch(reason -> reason.startsWith(row[2]));
        }
        assertThat(results.where("asset", "anchored.usda")
                        .where("suite", "drop")
                        .texts("status"))
                .containsOnly("skip");
        assertThat(results.texts("status")).doesNotContain("error");
        assertThat(check.status()).isEqualTo(1);
        results.all().stream()
                .filter(result -> !result.get("engine").text().isEmpty())
                .forEach(this::assertTheReplayShowsEachFailure);
        assertThat(results.where("asset", "no_contact.usda")
                        .where("suite", "slope-drop")
                        .all())
                .flatMap(result -> result.get("checks").items())
                .filteredOn(each -> each.get("name").text().equals("contact"))
                .as("the closest approach, which is on the ramp")
                .allMatch(contact -> contact.get("timeSeconds").number() < 2.5);
    }

    /** It has the blamed body, and a curve that passes through the failure's value. */
    private void assertTheReplayShowsEachFailure(JsonValue result) {
        for (JsonValue check : result.get("checks").items()) {
            if (!check.get("status").text().equals("fail")) {
                continue;
            }
            JsonValue run = JsonReader.read(
                            folder.resolve("output/faulty-check")
                                    .resolve(result.get("replay").text()),
                            64)
                    .get("variants")
                    .items()
                    .get(0);
            assertThat(run.get("shapes").items()).isNotEmpty();
            check.find("value").map(JsonValue::number).ifPresent(value -> {
                String prim = check.get("prim").text();
                String name = "check " + check.get("name").text();
                String unit = " (" + check.get("unit").text() + ")";
                assertThat(run.get("metric").items().stream()
                                .flatMap(frame ->
                                        frame.find(name + unit).or(() -> frame.find(name + " " + prim + unit)).stream())
                                .map(JsonValue::number))
                        .as(name + " of " + result.get("asset").text())
                        .anyMatch(charted -> Math.abs(charted - value) <= 1e-4 * Math.abs(value));
                assertThat(Stream.concat(
                                run.get("names").items().stream(),
                                run.find("joints").stream()
                                        .flatMap(all -> all.items().stream())
                                        .map(joint -> joint.get("name"))))
                        .anyMatch(path -> prim.startsWith(path.text()));
            });
        }
    }

    /** MuJoCo's own contacts do not bounce, and PyBullet multiplies the restitution by the ramp's. */
    @Test
    void aPerfectBounceFailsWhereTheEngineHasOneAndIsNamedWhereItHasNone() {
        InProcess scree = new InProcess(folder);
        String launch = Results.example("faulty/launch.usda");
        Results tuned = Results.of(scree.run("check", launch, "--settings", "tuned", "--json"));
        assertThat(tuned.where("suite", "slope-drop").texts("reason"))
                .isNotEmpty()
                .allMatch(reason -> reason.startsWith("launch:"));
        assertThat(tuned.where("suite", "ground-drop").texts("reason"))
                .isNotEmpty()
                .allMatch(reason -> reason.startsWith("rest:"));

        Results stock = Results.of(scree.run("check", launch, "--suite", "ground-drop", "--json"));
        for (JsonValue result : stock.all()) {
            assertThat(result.get("settings").get("contactModel").text()).isEqualTo("stock");
            assertThat(result.get("notes").plain().toString()).contains("Contact model: stock.");
            if (result.get("engine").text().equals("mujoco")) {
                assertThat(result.get("notes").plain().toString()).containsIgnoringCase("restitution");
            } else {
                assertThat(result.get("reason").text()).startsWith("rest:");
            }
        }
    }

    @Test
    void theTerminalAndTheReportNameTheContactModel() {
        InProcess scree = new InProcess(folder);
        String box = Results.example("props/box.usda");
        assertThat(scree.run("check", box, "--suite", "ground-drop", "--engine", "physx", "--out", "box")
                        .out())
                .contains("Contact model: stock.");
        assertThat(folder.resolve("box/junit.xml")).content().contains("Contact model: stock.");
        assertThat(scree.run("simulate", box, "--engine", "physx").out()).contains("Contact model: scree.");
        assertThat(scree.run("conformance", "--engine", "physx").out()).contains("Contact model: scree.");
    }

    @Test
    void aSettingThatTheStockEngineLacksIsRefusedByName() {
        InProcess scree = new InProcess(folder);
        String box = Results.example("props/box.usda");
        Scree.Outcome check = scree.run(
                "check",
                box,
                "--suite",
                "ground-drop",
                "--set",
                "bullet.ccd=true",
                "--set",
                "mujoco.contacts=rigid",
                "--json");
        assertThat(Results.of(check).where("engine", "bullet").texts("reason"))
                .singleElement()
                .asString()
                .contains("bullet.ccd", "--settings tuned");
        assertThat(Results.of(check).where("engine", "mujoco").texts("reason"))
                .allMatch(reason -> reason.contains("mujoco.contacts=rigid"));
    }

    @Test
    void aFolderSearchLeavesOutLayersAndGoesOnPastABrokenFile() throws IOException {
        Files.copy(
                Path.of(Results.example("props/box.usda")),
                Files.createDirectories(folder.resolve("kit/parts")).resolve("shape.usda"));
        Files.writeString(
                folder.resolve("kit/prop.usda"),
                "#usda 1.0\n(\ndefaultPrim = \"Box\"\nmetersPerUnit = 1\nsubLayers = [@parts/shape.usda@]\n)\n");
        Files.writeString(folder.resolve("kit/broken.USDA"), "#usda 1.0\ndef Xform {");
        Scree.Outcome check = new InProcess(folder).run("check", "kit", "--suite", "lint", "--json");
        assertThat(Results.of(check).texts("asset"))
                .containsExactly(folder + "/kit/broken.USDA", folder + "/kit/prop.usda");
        assertThat(Results.of(check).texts("status")).containsExactly("error", "pass");
        assertThat(check.err()).contains("kit/parts/shape.usda");
        assertThat(check.status()).isEqualTo(3);
    }

    @Test
    void aRunThatMakesNoProgressFailsAsAHang() {
        Scree.Outcome check = new InProcess(folder)
                .run(
                        "check",
                        Results.example("props/box.usda"),
                        "--suite",
                        "ground-drop",
                        "--engine",
                        "bullet",
                        "--set",
                        "bullet.step=1e-7",
                        "--stall-seconds",
                        "0.01",
                        "--json");
        assertThat(Results.of(check)
                        .all()
                        .get(0)
                        .get("checks")
                        .items()
                        .get(0)
                        .get("name")
                        .text())
                .isEqualTo("hang");
        assertThat(check.status()).isEqualTo(1);
    }

    @Test
    void lintHasTheStallLimitToo() throws IOException {
        Files.writeString(
                folder.resolve("vast.usda"),
                IntStream.range(0, 100_000)
                        .mapToObj(index -> "def Cube \"C" + index + "\" {}\n")
                        .collect(Collectors.joining("", "#usda 1.0\n", "")));

        Scree.Outcome check =
                new InProcess(folder).run("check", "vast.usda", "--suite=lint", "--stall-seconds=0.01", "--json");

        assertThat(Results.of(check).texts("reason")).singleElement().asString().contains("made no progress");
    }

    @Test
    void aVideoIsFilmedOfEachRun() {
        Scree.Outcome check = new InProcess(folder)
                .run(
                        "check",
                        "--video",
                        "gif",
                        Results.example("props/box.usda"),
                        "--suite",
                        "slope-drop",
                        "--engine",
                        "physx",
                        "--out",
                        "out");
        assertThat(check.status()).as(check.err()).isZero();
        assertThat(folder.resolve("out/videos/00000-box-slope-drop-physx.gif")).isNotEmptyFile();
    }
}
