package dev.scree.platform.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jline.builtins.Completers;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;

/** Completes a command's name, then whatever the command offers, or else a file's name. */
final class CommandCompleter implements Completer {
    private static final String PREFIX = CommandBridge.SCOPE + ":";

    private final Session session;
    private final Completer files;

    CommandCompleter(Session session) {
        this.session = session;
        this.files = new Completers.FilesCompleter(session::workingFolder);
    }

    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        List<String> words = new ArrayList<>(line.words()
                .subList(0, Math.max(0, Math.min(line.wordIndex(), line.words().size()))));
        words.add(Objects.requireNonNullElse(line.word(), ""));
        List<String> offers = words.size() == 1 ? names(words.get(0)) : arguments(words);
        offers.forEach(offer -> candidates.add(new Candidate(offer)));
        if (offers.isEmpty() && words.size() > 1) {
            files.complete(reader, line, candidates);
        }
    }

    /** Scree's own commands are offered with their scope from the start, and the others once it is typed. */
    private List<String> names(String typed) {
        List<String> names = new ArrayList<>();
        for (String command : session.commandNames()) {
            if (command.startsWith(PREFIX) || typed.contains(":")) {
                names.add(command);
            }
            if (!typed.isEmpty() && !command.endsWith(":" + CommandBridge.SCOPE)) {
                names.add(command.substring(command.indexOf(':') + 1));
            }
        }
        return names.stream().filter(name -> name.startsWith(typed)).distinct().toList();
    }

    private List<String> arguments(List<String> words) {
        if (words.get(0).equals(CommandBridge.SCOPE)) {
            return session.commands().complete(words.subList(1, words.size()));
        }
        List<String> plain = new ArrayList<>(words);
        plain.set(0, words.get(0).replaceFirst("^" + PREFIX, ""));
        return session.commands().complete(plain);
    }
}
