package dev.scree.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.scree.files.JsonValue;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ControlsTest {
    @TempDir
    Path folder;

    private RunningStudio studio;

    @BeforeEach
    void start() throws IOException, InterruptedException {
        studio = RunningStudio.of(folder, "scene.json", RunningStudio.BREEZE);
    }

    @AfterEach
    void stop() throws InterruptedException {
        studio.close();
    }

    private String valueOf(String key) {
        return studio.get("/api/scene").json().get("settings").items().stream()
                .filter(setting -> setting.get("key").text().equals(key))
                .findFirst()
                .orElseThrow()
                .get("value")
                .text();
    }

    @Test
    void theSceneRunsOnlyWhileFramesAreAskedFor() throws InterruptedException {
        Thread.sleep(200);
        assertThat(studio.figure("steps")).isZero();
        studio.watchUntil(status -> status.get("steps").number() > 0);
        RunningStudio.await(() -> Thread.getAllStackTraces().keySet().stream()
                .anyMatch(thread ->
                        thread.getName().equals("scree-studio-sand") && thread.getState() == Thread.State.WAITING));
        double idleAt = studio.figure("steps");
        Thread.sleep(200);
        assertThat(studio.figure("steps")).isEqualTo(idleAt);
        studio.watchUntil(status -> status.get("steps").number() > idleAt);
    }

    @Test
    void aStepIsOneFrameAndAResetKeepsTheSettings() throws InterruptedException {
        studio.post("/api/pause", "{\"on\": true}");
        studio.set("fps", 50);
        assertThat(studio.post("/api/reset", "").json().get("seconds").number()).isZero();
        studio.post("/api/step", "");
        studio.post("/api/step", "");
        studio.watchUntil(status -> status.get("seconds").number() > 0.04 - 1e-9);
        assertThat(studio.get("/api/frame?after=" + (long) studio.figure("serial"))
                        .status())
                .isEqualTo(204);
        assertThat(studio.figure("seconds")).isCloseTo(0.04, within(1e-9));
        assertThat(valueOf("fps")).isEqualTo("50.0");
    }

    @Test
    void aRefusedValueChangesNothing() {
        assertThat(studio.set("material.friction", "-1").error()).contains("material.friction", "from 0 to 10");
        assertThat(studio.set("material.fiction", "1").error()).contains("material.friction");
        assertThat(valueOf("material.friction")).isEqualTo("0.3");
    }

    @Test
    void aBlowUpKeepsTheLastFrameUntilItIsReset() throws InterruptedException {
        studio.set("material.youngs_modulus", 100);
        studio.set("gravity.z", -10_000);
        studio.watchUntil(status -> status.get("failure").text().contains("blew up"));
        assertThat(studio.figure("grains")).isPositive();
        assertThat(studio.set("gravity.z", -9.81).status()).isEqualTo(200);
        studio.set("material.youngs_modulus", 1e5);
        assertThat(studio.post("/api/reset", "").json().get("failure").text()).isEmpty();
        studio.watchUntil(status -> status.get("seconds").number() > 0.1);
    }

    @Test
    void aPreviewFollowsItsSeedAndMoisture() {
        JsonValue dry = studio.get("/api/presets/crushed_gravel?seed=2")
                .json()
                .get("grains")
                .items()
                .get(0);
        JsonValue wet = studio.get("/api/presets/crushed_gravel?seed=2&moisture=wet")
                .json()
                .get("grains")
                .items()
                .get(0);
        JsonValue other = studio.get("/api/presets/crushed_gravel?seed=3")
                .json()
                .get("grains")
                .items()
                .get(0);
        assertThat(wet.get("points").numbers())
                .isEqualTo(dry.get("points").numbers())
                .isNotEqualTo(other.get("points").numbers());
        assertThat(wet.get("figures").get("mass_kg").number())
                .isGreaterThan(dry.get("figures").get("mass_kg").number());
        assertThat(wet.get("color").numbers()[0]).isLessThan(dry.get("color").numbers()[0]);
        assertThat(studio.get("/api/presets/crushed_gravel?seed=two").error()).contains("seed", "whole number");
        assertThat(studio.get("/api/presets/crushed_gravel?moisture=soggy").error())
                .contains("soggy", "damp");
    }
}
