package dev.scree.distribution.probe;

import dev.scree.api.Progress;
import dev.scree.api.check.CheckContext;
import dev.scree.api.check.CheckSuite;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Predicate;

/** Does what a native engine might. It signals to the test through files in the working folder. */
record ProbeSuite(int version) implements CheckSuite {
    @Override
    public String id() {
        return "probe";
    }

    @Override
    public String summary() {
        return "Misbehaves on request.";
    }

    @Override
    public Result run(CheckContext context) {
        try {
            behave(context.job().engine().orElse("pass"), context.progress());
        } catch (IOException | InterruptedException | ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
        return Result.builder(context.job(), Status.PASS)
                .metric("pid", ProcessHandle.current().pid())
                .metric("version", version)
                .build();
    }

    private static void behave(String behaviour, Progress progress)
            throws IOException, InterruptedException, ReflectiveOperationException {
        switch (behaviour) {
            case "noisy" ->
                new FileOutputStream(FileDescriptor.out)
                        .write("result {\nready\n".repeat(20_000).getBytes(StandardCharsets.UTF_8));
            case "segfault" -> writeToAddressZero();
            case "exit" -> {
                System.out.println("ERROR: the solver gave up");
                Runtime.getRuntime().halt(1);
            }
            case "memory" -> throw new OutOfMemoryError("Java heap space");
            case "stuck" -> blockInNativeCode();
            case "slow" -> work(progress, elapsed -> elapsed.toSeconds() >= 5);
            case "wait" -> work(progress, elapsed -> Files.exists(Path.of("go")));
            default -> {}
        }
    }

    private static void work(Progress progress, Predicate<Duration> done) throws IOException, InterruptedException {
        Files.writeString(Path.of("started"), "");
        long start = System.nanoTime();
        while (!done.test(Duration.ofNanos(System.nanoTime() - start))) {
            progress.update("probe", 0, 1);
            Thread.sleep(20);
        }
    }

    /** Opening a named pipe that nobody writes to blocks in the system call, deaf to interrupts. */
    private static void blockInNativeCode() throws IOException, InterruptedException {
        new ProcessBuilder("mkfifo", "started").start().waitFor();
        Files.newInputStream(Path.of("started")).close();
    }

    private static void writeToAddressZero() throws ReflectiveOperationException {
        Class<?> unsafe = Class.forName("sun.misc.Unsafe", true, ClassLoader.getPlatformClassLoader());
        Field instance = unsafe.getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        unsafe.getMethod("putAddress", long.class, long.class).invoke(instance.get(null), 0L, 0L);
    }
}
