package dev.scree.platform.doctor;

import com.sun.management.OperatingSystemMXBean;
import dev.scree.platform.spi.Folders;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What this process has to work with. In a container, cores and memory are the container's limits.
 *
 * @param gpus a name for each graphics device that the kernel lists
 */
record Machine(String system, int cores, long memoryBytes, long heapBytes, List<String> gpus) {
    static Machine current() {
        OperatingSystemMXBean os = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        Runtime runtime = Runtime.getRuntime();
        return new Machine(
                os.getName() + " " + os.getArch(),
                runtime.availableProcessors(),
                os.getTotalMemorySize(),
                runtime.maxMemory(),
                gpus(Path.of("/")));
    }

    /** NVIDIA's driver names its devices; of others, Linux tells only the driver. */
    static List<String> gpus(Path root) {
        List<String> gpus = new ArrayList<>();
        for (Path device : Folders.list(root.resolve("proc/driver/nvidia/gpus"), name -> true)) {
            field(device.resolve("information"), "Model:").ifPresent(gpus::add);
        }
        boolean nvidiaIsListed = !gpus.isEmpty();
        for (Path card : Folders.list(root.resolve("sys/class/drm"), name -> name.matches("card\\d+"))) {
            field(card.resolve("device/uevent"), "DRIVER=")
                    .filter(driver -> !(nvidiaIsListed && driver.equals("nvidia")))
                    .ifPresent(driver -> gpus.add(driver + " device"));
        }
        return gpus;
    }

    private static Optional<String> field(Path file, String label) {
        try {
            return Files.readString(file)
                    .lines()
                    .filter(line -> line.startsWith(label))
                    .map(line -> line.substring(label.length()).strip())
                    .findFirst();
        } catch (IOException absent) {
            return Optional.empty();
        }
    }
}
