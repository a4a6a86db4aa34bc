package dev.scree.files;

import com.glaforge.i18n.io.SmartEncodingInputStream;
import dev.scree.api.InputException;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A native parser in a Java process of its own, so that a file which crashes or hangs it costs only that file. The process
 * starts on first use, serves one file at a time, and ends when it has been idle for a while or its parent is gone.
 */
public final class ParserProcess implements AutoCloseable {
    private static final String DONE = "scree-parsed ";
    private static final Duration IDLE = Duration.ofSeconds(5);

    private final String name;
    private final List<Class<?>> code;
    private final Duration limit;
    private @Nullable Process process;
    private long served;

    /** The child's work. A {@link RuntimeException} refuses the file with its message. */
    public interface Parser {
        void parse(Path file, Path answer) throws IOException;
    }

    /**
     * Starts nothing yet.
     *
     * @param name of the parser, for messages
     * @param code the class whose {@code main} calls {@link #serve}, then one from each other bundle that it needs
     */
    public ParserProcess(String name, List<Class<?>> code, Duration limit) {
        this.name = name;
        this.code = code;
        this.limit = limit;
    }

    /** The parser's answer. Every failure is an {@link InputException} that names the file and ends with the fix. */
    public synchronized ByteBuffer parse(Path file, String fix) {
        try (ScratchFolder scratch = new ScratchFolder()) {
            Path answer = scratch.path().resolve("answer");
            String refusal = ask(file, answer);
            if (!refusal.isEmpty()) {
                throw InputException.in(file, "", name + " " + refusal, fix);
            }
            return ByteBuffer.wrap(Files.readAllBytes(answer)).order(ByteOrder.nativeOrder());
        } catch (IOException failure) {
            close();
            throw UserFiles.unreadable(file, failure);
        } finally {
            long last = ++served;
            CompletableFuture.delayedExecutor(IDLE.toMillis(), TimeUnit.MILLISECONDS)
                    .execute(() -> closeIfIdle(last));
        }
    }

    /** Why it failed, as the end of a sentence; empty if it did not. */
    private String ask(Path file, Path answer) throws IOException {
        Process child = process != null && process.isAlive() ? process : start();
        process = child;
        DataOutputStream requests = new DataOutputStream(child.getOutputStream());
        requests.writeUTF(file.toAbsolutePath().toString());
        requests.writeUTF(answer.toString());
        requests.flush();
        FutureTask<Optional<String>> reply = new FutureTask<>(() -> child.inputReader(StandardCharsets.UTF_8)
                .lines()
                .filter(line -> line.startsWith(DONE))
                .findFirst());
        Thread listener = new Thread(reply, "scree-parser");
        listener.setDaemon(true);
        listener.start();
        try {
            Optional<String> line = reply.get(limit.toMillis(), TimeUnit.MILLISECONDS);
            if (line.isPresent()) {
                return line.get().substring(DONE.length());
            }
            close();
            return "crashed on it";
        } catch (TimeoutException hung) {
            close();
            return "had not read it after " + limit.toSeconds() + " s, and was stopped";
        } catch (ExecutionException | InterruptedException stopped) {
            close();
            if (stopped instanceof InterruptedException) {
                Thread.currentThread().interrupt();
            }
            return "was stopped";
        }
    }

    private Process start() throws IOException {
        String classPath = Stream.concat(
                        code.stream(),
                        Stream.of(ParserProcess.class, InputException.class, SmartEncodingInputStream.class))
                .map(ParserProcess::locationOf)
                .distinct()
                .collect(Collectors.joining(File.pathSeparator));
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xss8m",
                        "-Xmx1g",
                        "-Xms8m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:-UsePerfData",
                        "-XX:+SuppressFatalErrorMessage",
                        "-XX:-CreateCoredumpOnCrash",
                        "-Djava.io.tmpdir=" + System.getProperty("java.io.tmpdir"),
                        "-Dscree.cache=" + System.getProperty("scree.cache", ""),
                        "-cp",
                        classPath,
                        code.get(0).getName())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    private static String locationOf(Class<?> type) {
        String encoded =
                type.getProtectionDomain().getCodeSource().getLocation().getFile();
        return URLDecoder.decode(encoded.replace("+", "%2B"), StandardCharsets.UTF_8);
    }

    private synchronized void closeIfIdle(long last) {
        if (served == last) {
            close();
        }
    }

    @Override
    public synchronized void close() {
        if (process != null) {
            process.destroyForcibly();
            process = null;
        }
    }

    /** The child's side. It returns when the parent has no more to ask. */
    public static void serve(Parser parser) throws IOException {
        // A parser that hangs never sees its input close.
        ProcessHandle.current().parent().ifPresent(parent -> parent.onExit()
                .thenRun(() -> Runtime.getRuntime().halt(0))
                .isDone());
        DataInputStream requests = new DataInputStream(System.in);
        PrintStream replies = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        while (true) {
            Path file;
            try {
                file = Path.of(requests.readUTF());
            } catch (EOFException closed) {
                return;
            }
            String refusal = "";
            try {
                parser.parse(file, Path.of(requests.readUTF()));
            } catch (RuntimeException | IOException | LinkageError | OutOfMemoryError failure) {
                refusal = "cannot read it: "
                        + String.valueOf(failure.getMessage())
                                .replaceAll("[\\s\\p{Cc}]+", " ")
                                .strip();
            }
            replies.println("\n" + DONE + refusal);
        }
    }
}
