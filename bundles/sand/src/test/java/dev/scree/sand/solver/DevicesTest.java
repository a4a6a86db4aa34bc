package dev.scree.sand.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scree.api.InputException;
import dev.scree.api.sand.SandDevice;
import dev.scree.api.sand.SandOptions;
import dev.scree.api.sand.SandSimulation;
import dev.scree.sand.Scenes;
import dev.scree.sand.run.SceneSimulator;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The native solver beside the Java reference, and the card's kernels through a stand-in for its driver. */
@Tag("peer")
class DevicesTest {
    @TempDir
    Path folder;

    @AfterEach
    void forgetTheDriver() {
        System.clearProperty(Devices.DRIVER_PROPERTY);
    }

    @ParameterizedTest
    @EnumSource(names = {"CPU", "CUDA"})
    void followsTheReference(SandDevice device) throws IOException {
        useDriver("strict");
        try (Solver reference = CardTrial.run(SandDevice.JAVA);
                Solver other = CardTrial.run(device)) {
            assertThat(CardTrial.difference(other, reference)).isLessThan(2e-5);
        }
    }

    @Test
    void plainCodeGivesTheBitsOfAvx2() throws IOException {
        try (Solver plain = CardTrial.run(SandDevice.CPU, false);
                Solver wide = CardTrial.run(SandDevice.CPU, true)) {
            assertThat(plain.deviceName()).isEqualTo("plain code");
            assertThat(saved(plain)).isEqualTo(saved(wide));
        }
    }

    @Test
    void theOrderOfACardsThreadsChangesNoBit() throws IOException {
        useDriver("forwards");
        try (Solver forwards = CardTrial.run(SandDevice.CUDA)) {
            useDriver("backwards");
            try (Solver backwards = CardTrial.run(SandDevice.CUDA)) {
                assertThat(saved(backwards)).isEqualTo(saved(forwards));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"JAVA, CPU", "CPU, JAVA", "CPU, CUDA", "CUDA, JAVA"})
    void aCheckpointResumesOnAnotherDevice(SandDevice from, SandDevice to) throws IOException {
        useDriver("forwards");
        try (Solver first = CardTrial.run(from);
                Solver second = CardTrial.run(to)) {
            second.restore(new DataInputStream(new ByteArrayInputStream(saved(first))));
            first.advance(20);
            second.advance(20);
            assertThat(CardTrial.difference(second, first)).isLessThan(2e-5);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "missing, no NVIDIA driver was found",
        "absent, the NVIDIA driver sees no card",
        "small, the card (Stand-in) has too little free memory",
        "faulty, The card (Stand-in) and the CPU differ by"
    })
    void aCardThatCannotDoTheWorkIsRefused(String fault, String message) throws IOException {
        Path driver = useDriver(fault);
        if (fault.equals("missing")) {
            Files.delete(driver);
        }
        Path scene = Scenes.write(
                folder,
                "bed.json",
                """
                {"material": {"diameter": 0.003}, "fill": {"min": [0, 0, 0], "max": [0.1, 0.1, 0.1]}}""");
        assertThatThrownBy(() -> {
                    try (SandSimulation bed = new SceneSimulator(null)
                            .open(
                                    scene,
                                    SandOptions.builder()
                                            .device(SandDevice.CUDA)
                                            .build())) {
                        bed.advance(1);
                    }
                })
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(message, "--device cpu");
    }

    private Path useDriver(String trait) throws IOException {
        Path driver = Files.copy(
                Path.of(System.getProperty("scree.root"), "natives/sand/target/libcuda-stand-in.so"),
                folder.resolve("libcuda-" + trait + ".so"));
        System.setProperty(Devices.DRIVER_PROPERTY, driver.toString());
        return driver;
    }

    private static byte[] saved(Solver solver) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        solver.save(new DataOutputStream(bytes));
        return bytes.toByteArray();
    }
}
