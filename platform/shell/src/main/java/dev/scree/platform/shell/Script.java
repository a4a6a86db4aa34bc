package dev.scree.platform.shell;

import dev.scree.api.InputException;
import dev.scree.api.command.Command;
import dev.scree.api.command.Terminal;
import dev.scree.files.Suggestions;
import dev.scree.platform.command.StreamTerminal;
import dev.scree.platform.spi.Faults;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.felix.gogo.runtime.CommandNotFoundException;
import org.apache.felix.gogo.runtime.EOFError;
import org.apache.felix.gogo.runtime.Parser;
import org.apache.felix.gogo.runtime.SyntaxError;
import org.apache.felix.gogo.runtime.Token;

/** Runs Gogo text a statement at a time, so that each value is printed and each error is one line with its place. */
final class Script {
    private static final String BYTE_ORDER_MARK = "\\uFEFF";
    private static final Pattern EXPANDED_OR_ESCAPED = Pattern.compile("%\\(|\\$\\{|['\\\\]");

    private final Session session;
    private final String name;
    private final Terminal terminal = StreamTerminal.standard();
    private int lineCount;

    /** How a piece of text ended. */
    enum Ending {
        DONE,
        ERROR,
        EXIT
    }

    /** Messages give the name and the line, unless the name is empty. */
    Script(Session session, String name) {
        this.session = session;
        this.name = name;
    }

    /** A failed check does not stop a script, but an error of the shell's own does. */
    void runUntilError(String text) throws InterruptedException {
        run(text.lines().iterator(), EnumSet.of(Ending.DONE));
    }

    /** Runs lines as they arrive and goes on after an error, as at the prompt. */
    void runAll(Iterator<String> lines) throws InterruptedException {
        run(lines, EnumSet.of(Ending.DONE, Ending.ERROR));
    }

    private void run(Iterator<String> lines, Set<Ending> goOnAfter) throws InterruptedException {
        while (lines.hasNext()) {
            int first = ++lineCount;
            StringBuilder text = new StringBuilder(lines.next().replaceFirst("^" + BYTE_ORDER_MARK, ""));
            while (isUnfinished(text.toString()) && lines.hasNext()) {
                lineCount++;
                text.append('\n').append(lines.next());
            }
            if (!goOnAfter.contains(runText(text.toString(), name.isEmpty() ? "" : name + ", line " + first + ": "))) {
                return;
            }
        }
    }

    /** Runs whole statements. {@code place} goes before an error's message. */
    Ending runText(String text, String place) throws InterruptedException {
        try {
            for (String statement : statements(text)) {
                session.evaluate(statement, this::print);
            }
            return Ending.DONE;
        } catch (InterruptedException stopped) {
            throw stopped;
        } catch (Builtins.Exit exit) {
            return Ending.EXIT;
        } catch (Exception | StackOverflowError fault) {
            report(fault, place);
            return Ending.ERROR;
        }
    }

    /** The text cut at each {@code ;} and line end that stands between two statements. */
    static List<String> statements(String text) {
        List<String> statements = new ArrayList<>();
        int start = 0;
        for (Token token : new Parser(text).program().tokens()) {
            if (token instanceof Parser.Operator && (Token.eq(";", token) || Token.eq("\n", token))) {
                statements.add(text.substring(start, token.start()));
                start = token.start() + token.length();
            }
        }
        statements.add(text.substring(start));
        return statements.stream()
                .filter(statement -> !statement.isBlank())
                .map(Script::escapePercentSigns)
                .toList();
    }

    /** Gogo takes each {@code %} for the start of a {@code %(sum)}, and so would refuse a name such as a%20b.usda. */
    private static String escapePercentSigns(String statement) {
        Parser parser = new Parser(statement);
        parser.program();
        List<Token> words = parser.statements().stream()
                .flatMap(inner -> inner.tokens().stream())
                .filter(token -> token.getClass() == Token.class
                        && !EXPANDED_OR_ESCAPED.matcher(token).find())
                .sorted(Comparator.comparingInt(Token::start).reversed())
                .toList();
        StringBuilder escaped = new StringBuilder(statement);
        words.forEach(word -> escaped.replace(
                word.start(), word.start() + word.length(), word.toString().replace("%", "\\%")));
        return escaped.toString();
    }

    private static boolean isUnfinished(String text) {
        try {
            List<? extends Token> tokens = new Parser(text).program().tokens();
            Token last = tokens.isEmpty() ? null : tokens.get(tokens.size() - 1);
            return last instanceof Parser.Operator && (Token.eq("&&", last) || Token.eq("||", last));
        } catch (SyntaxError | StackOverflowError wrong) {
            return wrong instanceof EOFError;
        }
    }

    private void print(CharSequence value) {
        terminal.out().println(value.toString().stripTrailing());
        terminal.out().flush();
    }

    private void report(Throwable fault, String place) {
        String message;
        if (fault instanceof CommandNotFoundException unknown) {
            message = "unknown command \"" + unknown.getCommand() + "\". " + nearest(unknown.getCommand());
        } else if (fault instanceof SyntaxError) {
            message = "syntax error: " + fault.getMessage() + ".";
        } else {
            message = fault instanceof InputException ? String.valueOf(fault.getMessage()) : Faults.cause(fault);
        }
        terminal.err().println("scree shell: " + Faults.oneLine(place + message));
        if (Faults.isDebugging()) {
            fault.printStackTrace(terminal.err());
        }
        boolean isUsage = fault instanceof InputException
                || fault instanceof SyntaxError
                || fault instanceof IllegalArgumentException
                || fault instanceof IOException;
        session.status().record(isUsage ? Command.BAD_INPUT : Command.NOT_CHECKED);
    }

    private String nearest(String typed) {
        String scope = typed.substring(0, typed.indexOf(':') + 1);
        List<String> names = session.commandNames().stream()
                .filter(command -> command.startsWith(scope))
                .map(command -> command.substring(command.indexOf(':') + 1))
                .distinct()
                .toList();
        return Suggestions.fix(typed.substring(scope.length()), names, "Type \"help\" for a list.");
    }
}
