package dev.scree.usd;

import static dev.scree.usd.Usda.COLLIDER;
import static dev.scree.usd.Usda.def;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scree.api.InputException;
import dev.scree.api.asset.ReadOptions;
import dev.scree.usd.layer.LayerFormat;
import dev.scree.usd.layer.LayerStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever the file, the reader gives an asset or one clear line. This module's tests have a heap of 512 MB. */
@Timeout(300)
class HostileInputTest {
    private static final int MUTANTS = Integer.getInteger("scree.mutants", 240);
    private static final ReadOptions EVERYTHING =
            ReadOptions.builder().visuals(true).findings(true).build();
    private static final Pattern WORD = Pattern.compile("-?\\d[\\d.]*|<[^>]*>|\"\\w+\"");
    private static final List<String> NUMBERS =
            List.of("0", "-1", "1e-45", "1e-300", "3e38", "1e308", "inf", "-inf", "nan", "2147483647");

    @TempDir
    private Path folder;

    @Test
    void swappedNumbersPathsAndNamesGiveAnAssetOrARefusal() throws IOException {
        int read = 0;
        for (int seed = 0; seed < MUTANTS; seed++) {
            Path file = seed % 4 == 0 ? RandomArcs.write(folder, seed) : RandomPhysics.write(folder, seed, false);
            Files.writeString(file, swapWords(Files.readString(file) + instancerAndGroup(), new Dice(seed)));
            read += survives(file, seed) ? 1 : 0;
        }
        assertThat(read).as("mutants that were read").isBetween(MUTANTS / 10, MUTANTS - 1);
    }

    @ParameterizedTest
    @EnumSource(LayerFormat.class)
    void damagedBytesGiveAnAssetOrARefusal(LayerFormat format) throws IOException {
        Path file = folder.resolve("mutant." + format.extension());
        LayerStore store = new LayerStore();
        format.write(store.read(store.identify(RandomPhysics.write(folder, 1, false))), file);
        byte[] sound = Files.readAllBytes(file);
        int read = 0;
        for (int seed = 0; seed < MUTANTS; seed++) {
            Dice dice = new Dice(seed);
            byte[] mutant = sound.clone();
            for (int flips = 1 + dice.below(3); flips > 0; flips--) {
                mutant[dice.below(mutant.length)] ^= (byte) (1 << dice.below(Byte.SIZE));
            }
            read += survives(Files.write(file, mutant), seed) ? 1 : 0;
        }
        assertThat(read).as("mutants that were refused").isLessThan(MUTANTS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "def 'a' (references = </NEXT>) {};def 'b' (references = </NEXT>) {}",
                "def 'a' (instanceable = true; references = </NEXT>) {};def 'b' (instanceable = true; references = </NEXT>) {}",
                "def PointInstancer 'a' {;rel prototypes = </NEXT>; int[] protoIndices = [0, 0]; point3f[] positions = [(0, 0, 0), (1, 0, 0)];}"
            })
    void primsThatDoubleAtEachLevelHitALimit(String level) {
        assertLimit(levels(40, "class Cube 'THIS' (apiSchemas = [" + COLLIDER + "]) {;" + level + ";};"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"references = </NEXT>; payload = </NEXT>", "references = </NEXT/a>; payload = </NEXT/a>"})
    void arcsThatDoubleAtEachLevelHitALimit(String arcs) {
        assertLimit(levels(40, "class 'THIS' (" + arcs + ") {;def 'a' {};};"));
    }

    @Test
    void longChainsHitALimit() {
        assertLimit(levels(3000, "class 'THIS' (references = </NEXT>) {};"));
        assertLimit(levels(3000, "class 'THIS' (inherits = </NEXT/a>) {;def 'a' {};};"));
        assertLimit(levels(90, "class 'THIS' {;def 'a' {;def 'b' {;def 'c' (references = </NEXT>) {};};};};"));
        assertLimit(def(
                "PointInstancer Loop",
                "rel prototypes = </Loop>; int[] protoIndices = [0]; point3f[] positions = [(0, 0, 0)]"));
    }

    @Test
    void sublayersThatDoubleAtEachLevelHitALimit() {
        Usda usda = new Usda(folder);
        IntStream.range(0, 30)
                .forEach(i -> usda.write(
                        i + ".usda",
                        i == 29 ? "" : "subLayers = [@" + (i + 1) + ".usda@, @./" + (i + 1) + ".usda@]",
                        ""));
        assertThatThrownBy(() -> new UsdAssetReader().read(folder.resolve("0.usda"), EVERYTHING))
                .hasMessageContaining("limit of 1000");
    }

    private static String levels(int count, String level) {
        return "def 'Top' (references = </L0>) {};class 'L" + count + "' {;def 'a' {};};"
                + IntStream.range(0, count)
                        .mapToObj(i -> level.replace("THIS", "L" + i).replace("NEXT", "L" + (i + 1)))
                        .collect(Collectors.joining());
    }

    private void assertLimit(String prims) {
        assertThatThrownBy(() -> new Usda(folder).read(prims))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("limit of");
    }

    private static String instancerAndGroup() {
        return (def(
                                "PointInstancer Many",
                                "rel prototypes = [</n0>, </A>]; int[] protoIndices = [0, 1]; point3f[] positions = [(1, 2, 3), (4, 5, 6)]; float3[] scales = [(1, 1, 1), (1, 2, 3)]")
                        + def(
                                "PhysicsCollisionGroup Group",
                                "rel collection:colliders:includes = </n1>; rel physics:filteredGroups = </Group>")
                        + def(
                                "PhysicsScene Scene",
                                "vector3f physics:gravityDirection = (0, 0, -1); float physics:gravityMagnitude = 9"))
                .replace('\'', '"')
                .replace(';', '\n');
    }

    /** Puts extreme numbers in the place of numbers, and the file's other paths and names in the place of those. */
    private static String swapWords(String text, Dice dice) {
        int start = text.indexOf('\n');
        List<String> words =
                WORD.matcher(text).results().map(MatchResult::group).toList();
        return text.substring(0, start)
                + WORD.matcher(text.substring(start)).replaceAll(match -> {
                    String word = match.group();
                    if (!dice.chance(3.0 / words.size())) {
                        return word;
                    }
                    boolean isNumber = word.charAt(0) != '<' && word.charAt(0) != '"';
                    return dice.pick(
                            isNumber
                                    ? NUMBERS
                                    : words.stream()
                                            .filter(other -> other.charAt(0) == word.charAt(0))
                                            .toList());
                });
    }

    private static boolean survives(Path file, int seed) {
        try {
            new UsdAssetReader().read(file, EVERYTHING);
            return Inspected.run(file, "--json").status() == 0;
        } catch (InputException refusal) {
            assertThat(refusal.getMessage())
                    .as("seed %d", seed)
                    .startsWith(file.getParent().toString())
                    .doesNotContain("Exception");
            return false;
        } catch (RuntimeException | StackOverflowError crash) {
            throw new AssertionError("seed " + seed, crash);
        }
    }
}
