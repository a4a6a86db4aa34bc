package dev.scree.platform.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MachineTest {
    @Test
    void listsEachGraphicsDeviceOnce(@TempDir Path root) throws IOException {
        assertThat(Machine.gpus(root)).isEmpty();
        write(root.resolve("proc/driver/nvidia/gpus/0000:01:00.0/information"), "Model: \t\t NVIDIA L4\nIRQ: 11\n");
        write(root.resolve("sys/class/drm/card0/device/uevent"), "DRIVER=nvidia\n");
        write(root.resolve("sys/class/drm/card1/device/uevent"), "DRIVER=amdgpu\n");
        write(root.resolve("sys/class/drm/card1-DP-1/device/uevent"), "DRIVER=amdgpu\n");
        assertThat(Machine.gpus(root)).containsExactly("NVIDIA L4", "amdgpu device");
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
