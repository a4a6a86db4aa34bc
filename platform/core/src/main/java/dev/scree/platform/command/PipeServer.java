package dev.scree.platform.command;

import dev.scree.api.command.Command;
import dev.scree.api.command.Terminal;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.files.JsonWriter;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.ToIntBiFunction;

/**
 * Runs one command line after another for a program at the other end of the standard streams, as the Python package does.
 * Each request is a line of JSON, {@code {arguments, folder, interactive}}, and any other line stops the running command.
 * Each reply is {@link #MARK} and a line of JSON: {@code {out}} or {@code {err}} with text, and at last {@code {status}}.
 */
final class PipeServer {
    /** Sets replies apart from whatever a bundle prints by itself. */
    private static final char MARK = '\036';

    private final ToIntBiFunction<List<String>, Terminal> dispatch;
    private final BlockingQueue<String> requests = new LinkedBlockingQueue<>();
    private final Thread main = Thread.currentThread();
    private boolean busy;

    PipeServer(ToIntBiFunction<List<String>, Terminal> dispatch) {
        this.dispatch = dispatch;
    }

    int serve() {
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        System.setIn(InputStream.nullInputStream());
        Thread listener = new Thread(() -> listen(lines), "scree-requests");
        listener.setDaemon(true);
        listener.start();
        while (true) {
            JsonValue request;
            try {
                request = JsonReader.parse(requests.take(), Path.of("request"));
            } catch (InterruptedException ending) {
                return Command.PASSED;
            }
            Terminal terminal = new StreamTerminal(
                    channel("out"),
                    channel("err"),
                    Path.of(request.get("folder").text()),
                    request.get("interactive").flag());
            setBusy(true);
            int status = dispatch.applyAsInt(
                    request.get("arguments").items().stream()
                            .map(JsonValue::text)
                            .toList(),
                    terminal);
            setBusy(false);
            terminal.out().flush();
            terminal.err().flush();
            reply("status", status);
        }
    }

    private void listen(BufferedReader lines) {
        try {
            lines.lines().forEach(line -> {
                if (line.startsWith("{")) {
                    requests.add(line);
                } else {
                    stop();
                }
            });
        } finally {
            // The caller is gone. Exiting stops the command as Ctrl-C would.
            System.exit(Command.PASSED);
        }
    }

    private synchronized void setBusy(boolean now) {
        busy = now;
        Thread.interrupted();
    }

    private synchronized void stop() {
        if (busy) {
            main.interrupt();
        }
    }

    private static PrintWriter channel(String key) {
        Writer framed = new Writer() {
            @Override
            public void write(char[] text, int offset, int length) {
                reply(key, new String(text, offset, length));
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        };
        return new PrintWriter(new BufferedWriter(framed), key.equals("err"));
    }

    private static synchronized void reply(String key, Object value) {
        byte[] line = (MARK + JsonWriter.line(Map.of(key, value)) + "\n").getBytes(StandardCharsets.UTF_8);
        StandardStream.OUT.write(line, 0, line.length);
    }
}
