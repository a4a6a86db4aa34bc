package dev.scree.usd.stage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.InputException;
import dev.scree.usd.layer.UsdPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every prim has the children, the order of opinions and the targets that OpenUSD gives it. */
@Tag("peer")
class OpenUsdCompositionTest {
    private static final int GRAPHS = Integer.getInteger("scree.graphs", 200);
    private static final int ENDLESS_DEPTH = 40;
    private static final int BATCH = 100;
    private static final int HANG_SECONDS = 2;
    private static final String REFUSED = "refused";

    @TempDir
    private Path folder;

    /** Graphs that both refuse, or to which OpenUSD has no one answer, do not count. */
    @Test
    void randomGraphsComposeAlike() throws Exception {
        List<String> differences = new ArrayList<>();
        int compared = 0;
        int seed = Integer.getInteger("scree.firstGraph", 0);
        Map<String, Integer> passedOver = new TreeMap<>();
        while (compared < GRAPHS) {
            List<Path> files = new ArrayList<>();
            while (files.size() < Math.min(BATCH, GRAPHS - compared)) {
                files.add(RandomGraphs.write(folder, seed++));
            }
            askOpenUsd(files, HANG_SECONDS);
            for (Path file : files) {
                List<String> theirs = Files.readAllLines(file.resolveSibling("stacks.txt"));
                List<String> ours = describe(file);
                String state = theirs.get(0);
                if (state.equals("lost")
                        || state.equals("undecided")
                        || (state.equals("broken") && ours.get(0).startsWith(REFUSED))) {
                    passedOver.merge(state, 1, Integer::sum);
                    continue;
                }
                compared++;
                firstDifference(theirs.subList(1, theirs.size()), ours)
                        .ifPresent(line -> differences.add(file.getParent().getFileName() + line));
            }
        }
        System.out.println(
                compared + " graphs compared, " + differences.size() + " differ; passed over: " + passedOver);
        assertThat(differences).isEmpty();
        assertThat(passedOver.values().stream().mapToInt(count -> count).sum()).isLessThan(GRAPHS / 2);
    }

    /** Variants behind relocates, inside instances, undecided on an ancestor, and among specializes that rank in a circle. */
    @ParameterizedTest
    @ValueSource(ints = {7736, 9853, 10394, 10531, 10881, 11077, 11265})
    void rareTanglesOfVariantsComposeAlike(int seed) throws Exception {
        Path file = RandomGraphs.write(folder, seed);
        askOpenUsd(List.of(file), 60);
        List<String> theirs = Files.readAllLines(file.resolveSibling("stacks.txt"));
        assertThat(firstDifference(theirs.subList(1, theirs.size()), describe(file)))
                .isEmpty();
    }

    private static Optional<String> firstDifference(List<String> theirs, List<String> ours) {
        int at = Arrays.mismatch(theirs.toArray(), ours.toArray());
        return at < 0
                ? Optional.empty()
                : Optional.of("\n  OpenUSD " + (at < theirs.size() ? theirs.get(at) : "ends") + "\n  Scree   "
                        + (at < ours.size() ? ours.get(at) : "ends") + "\n");
    }

    private static List<String> describe(Path file) {
        try {
            List<String> lines = new ArrayList<>();
            describe(Stage.open(file, Map.of()).root(), lines);
            return lines;
        } catch (InputException refusal) {
            return List.of(REFUSED + ": " + refusal.getMessage());
        }
    }

    private static void describe(Prim prim, List<String> lines) {
        if (prim.path().depth() > ENDLESS_DEPTH) {
            throw new InputException("its classes nest without end");
        }
        for (String name : prim.childNames()) {
            Prim child = Objects.requireNonNull(prim.child(name));
            String stack = child.opinions().stream()
                    .map(opinion ->
                            opinion.layer().file().getFileName().toString().replace(".usda", "")
                                    + opinion.node().path())
                    .collect(Collectors.joining(" "));
            List<UsdPath> targets = child.isInstanceProxy() ? List.of() : child.targets("to");
            lines.add(child + ": " + stack + " -> "
                    + targets.stream().map(UsdPath::toString).collect(Collectors.joining(" ")));
            describe(child, lines);
        }
    }

    private void askOpenUsd(List<Path> files, int cpuSeconds) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("scree.peers"), "bin", "python").toString(),
                "src/test/python/prim_stacks.py",
                String.valueOf(cpuSeconds)));
        files.forEach(file -> command.add(file.toString()));
        Path log = folder.resolve("python.log");
        Process python = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        assertThat(python.waitFor()).as(() -> log.toString()).isZero();
    }
}
