package dev.scree.bulk.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.bulk.BulkLab;
import dev.scree.api.command.Command;
import dev.scree.api.command.Terminal;
import dev.scree.bulk.Wiring;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs the commands in a folder, as a user does. */
record Desk(Path folder, BulkLab lab) {
    /** What a command left behind. */
    record Outcome(int status, String text, String errors) {
        JsonValue json() {
            return JsonReader.parse(text, Path.of("output"));
        }
    }

    private record Screen(PrintWriter out, PrintWriter err, Path workingFolder, boolean isInteractive)
            implements Terminal {}

    Desk(Path folder) {
        this(folder, Wiring.LAB);
    }

    Outcome run(String line) {
        List<String> words = List.of(line.split(" ", -1));
        Command command =
                switch (words.get(0)) {
                    case "settle" -> new SettleCommand(Wiring.CATALOG, lab, Wiring.STORE, Wiring.ENGINES);
                    case "measure" -> new MeasureCommand(Wiring.CATALOG, lab, Wiring.ENGINES);
                    default -> new CalibrateCommand(Wiring.CATALOG, lab, Wiring.ENGINES);
                };
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = command.run(
                words.subList(1, words.size()), new Screen(new PrintWriter(out), new PrintWriter(err), folder, false));
        return new Outcome(status, out.toString(), err.toString());
    }

    JsonValue json(String line) {
        Outcome outcome = run(line + " --json");
        assertThat(outcome.status()).as(outcome.errors()).isZero();
        return outcome.json();
    }

    /** Takes JSON with single quotes. */
    void save(String name, String json) {
        try {
            Files.writeString(folder.resolve(name), json.replace('\'', '"'));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
