package dev.scree.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the manual to the product. Blocks marked {@code sh} are run; those marked {@code console} are only read. */
class ManualIT {
    private static final Path ROOT = Path.of(System.getProperty("scree.root"));
    private static final Pattern SHELL_BLOCK = Pattern.compile("(?ms)^```sh\\n(.*?)^```");
    private static final Pattern EXPECTED_STATUS = Pattern.compile("(?m)^(.*?) +#.*exits with (\\d).*$");
    /** After a colon, a name with no arguments may be a USD attribute, such as scree:moisture. */
    private static final Pattern COMMAND =
            Pattern.compile("(?m)(?:^|`|\\$ |\\./|\\()scree(?: |:(?=[a-z]+ ))([a-z]+)\\b([^`#|;\\n]*)");

    private static final Pattern OPTION = Pattern.compile("(?<=[\\s\\[])--[a-z][a-z-]*");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)#?([^)]*)\\)");

    @TempDir
    Path folder;

    static List<String> pages() throws IOException {
        try (Stream<Path> files = Files.walk(ROOT.resolve("docs"))) {
            Stream<String> manual = files.map(file -> ROOT.relativize(file).toString())
                    .filter(name -> name.endsWith(".md"))
                    .sorted();
            return Stream.concat(Stream.of("README.md", "CHANGELOG.md", "CONTRIBUTING.md"), manual)
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void theCommandsRun(String page) throws IOException {
        Files.createSymbolicLink(folder.resolve("scree"), Scree.home().resolve("bin/scree"));
        Files.createSymbolicLink(folder.resolve("examples"), Scree.home().resolve("examples"));
        for (MatchResult block : find(SHELL_BLOCK, read(page))) {
            Scree.Outcome outcome = run(block.group(1));
            assertThat(outcome.status())
                    .as(block.group(1) + outcome.err() + outcome.out())
                    .isZero();
        }
    }

    @Test
    void aCommandThatEndsOtherwiseThanThePageSaysIsCaught() {
        assertThat(run("false\ntrue\n").status()).isOne();
        assertThat(run("true  # exits with 1\ntrue\n").status()).isOne();
        assertThat(run("false  # exits with 1\n").status()).isZero();
    }

    @Test
    void everyCommandIsDescribedAndEveryOptionThatIsShownExists() throws IOException {
        Map<String, String> help = helpOfEachCommand();
        List<String> shown = new ArrayList<>();
        for (String page : pages()) {
            for (MatchResult command : find(COMMAND, read(page))) {
                shown.add(command.group(1));
                assertThat(help).as(page).containsKey(command.group(1));
                List<String> options = find(OPTION, help.get(command.group(1))).stream()
                        .map(MatchResult::group)
                        .toList();
                find(OPTION, command.group(2)).forEach(option -> assertThat(options)
                        .as(page + ": " + command.group())
                        .contains(option.group()));
            }
        }
        assertThat(shown).containsAll(help.keySet());
    }

    @ParameterizedTest
    @MethodSource("pages")
    void theLinksLeadSomewhere(String page) throws IOException {
        for (MatchResult link : find(LINK, read(page))) {
            Path file = ROOT.resolve(page);
            Path target = link.group(1).isEmpty() ? file : file.resolveSibling(link.group(1));
            assertThat(target).as(page).exists();
            if (!link.group(2).isEmpty()) {
                assertThat(anchors(target)).as(page + ": " + link.group()).contains(link.group(2));
            }
        }
    }

    /** Maven is left out, since this test runs inside it. */
    private Scree.Outcome run(String block) {
        String script = EXPECTED_STATUS
                .matcher(block.replaceAll("(?m)^mvn .*$", ""))
                .replaceAll("status=0; $1 || status=\\$?; test \\$status = $2");
        return Scree.in(folder)
                .with("SCREE_HOME", Scree.home())
                .with("PATH", folder + ":" + System.getProperty("java.home") + "/bin:" + System.getenv("PATH"))
                .withProgram("bash", "-e", "-o", "pipefail", "-c")
                .run(script);
    }

    private Map<String, String> helpOfEachCommand() {
        Scree scree = Scree.in(folder);
        List<String> names = find(
                        Pattern.compile("(?m)^  ([a-z]+)  "),
                        scree.run("--help").out())
                .stream()
                .map(name -> name.group(1))
                .toList();
        Map<String, String> help = new HashMap<>();
        for (String name : names) {
            help.put(name, new InProcess(folder).run(name, "--help").out());
            assertThat(help.get(name)).as(name).containsIgnoringCase("example");
        }
        return help;
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^a-z0-9 _-]", "")
                        .strip()
                        .replace(' ', '-'))
                .toList();
    }

    private static String read(String page) throws IOException {
        return Files.readString(ROOT.resolve(page));
    }

    private static List<MatchResult> find(Pattern pattern, String text) {
        return pattern.matcher(text).results().toList();
    }
}
