package dev.scree.usd.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scree.api.InputException;
import dev.scree.usd.Usda;
import dev.scree.usd.layer.UsdPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompositionTest {
    @TempDir
    private Path folder;

    private Usda usda() {
        return new Usda(folder);
    }

    private Stage open(String prims) {
        return Stage.open(usda().write(prims), Map.of());
    }

    private static Prim prim(Stage stage, String path) {
        return Objects.requireNonNull(stage.prim(UsdPath.parse(path)));
    }

    private static double value(Stage stage, String path) {
        return prim(stage, path).number("n", -1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6})
    void localBeatsSublayerInheritVariantReferencePayloadAndSpecializeInTurn(int strongest) {
        IntFunction<String> opinion = rank -> rank < strongest ? "" : "int n = " + rank + ";";
        usda().write("sub.usda", "", "over 'P' {;" + opinion.apply(1) + "}");
        Path root = usda().write(
                        "root.usda",
                        "subLayers = [@sub.usda@]",
                        "def 'P' (specializes = </S>; payload = </L>; references = </R>; inherits = </I>; variantSets = 'v'; variants = {string v = 'a'}) {;"
                                + opinion.apply(0) + "variantSet 'v' = {;'a' {;" + opinion.apply(3)
                                + "};};};class 'I' {;" + opinion.apply(2) + "};over 'R' {;" + opinion.apply(4)
                                + "};over 'L' {;" + opinion.apply(5) + "};over 'S' {;" + opinion.apply(6) + "}");
        assertThat(value(Stage.open(root, Map.of()), "/P")).isEqualTo(strongest);
    }

    @Test
    void aClassOfAReferencedFileCanBeOverriddenFromTheStage() {
        usda().write("asset.usda", "defaultPrim = 'A'", "def 'A' (inherits = </C>) {;int n = 1;};class 'C' {}");
        assertThat(value(open("def 'P' (references = @asset.usda@) {};class 'C' {;int n = 2;}"), "/P"))
                .isEqualTo(2);
    }

    @Test
    void whatIsSpecializedStaysWeakestAcrossReferences() {
        usda().write(
                        "asset.usda",
                        "",
                        "def 'A' {;def 'Base' {;int n = 1; int m = 1;};def 'Fine' (specializes = </A/Base>) {;int n = 2;};}");
        Prim fine = prim(
                open("def 'P' (references = @asset.usda@</A>) {;over 'Base' {;int n = 3; int m = 3;};}"), "/P/Fine");
        assertThat(fine.number("n", 0)).isEqualTo(2);
        assertThat(fine.number("m", 0)).isEqualTo(3);
    }

    @Test
    void aReferenceToAChildBringsTheVariantOfItsParent() {
        usda().write(
                        "asset.usda",
                        "",
                        "def 'A' (variantSets = 'v'; variants = {string v = 'b'}) {;variantSet 'v' = {;'b' {;def 'Part' {;int n = 7;};};};}");
        assertThat(value(open("def 'P' (references = @asset.usda@</A/Part>) {}"), "/P"))
                .isEqualTo(7);
    }

    @Test
    void aReferenceToAChildFindsItInAVariantBehindAnotherReference() {
        String kit =
                "over 'Kit' (variantSets = 'v'; variants = {string v = 'b'}) {;variantSet 'v' = {;'b' {;def 'Part' {;int n = 7;};};};};";
        assertThat(value(
                        open(kit + "over 'Shelf' (references = </Kit>) {};def 'P' (references = </Shelf/Part>) {}"),
                        "/P"))
                .isEqualTo(7);
    }

    @Test
    void aPrimThatIsSpecializedByTwoRoutesIsImpliedAlongBoth() {
        usda().write("part.usda", "", "def 'G' (specializes = </K>) {};class 'K' {}");
        usda().write("asset.usda", "", "def 'E' (references = @part.usda@</G>) {};class 'K' {;int n = 5;}");
        assertThat(value(open("def 'P' (references = [@part.usda@</G>, @asset.usda@</E>]) {}"), "/P"))
                .isEqualTo(5);
    }

    @Test
    void aClassThatAReferenceSpecializesBeatsTheOneThatThePrimItselfDoes() {
        usda().write("part.usda", "", "def 'Asset' (specializes = </Base>) {};class 'Base' {}");
        Stage stage = open(
                "def 'P' (specializes = </Heavy>; references = @part.usda@</Asset>) {;def 'Lid' {};};"
                        + "class 'Heavy' (specializes = </Base>) {;over 'Lid' {;int n = 5;};};class 'Base' {;over 'Lid' {;int n = 7;};}");
        assertThat(value(stage, "/P/Lid")).isEqualTo(7);
    }

    @Test
    void aRelocatedPrimIsFoundAndTargetedAtItsNewPathAlone() {
        Path file = usda().write(
                        "root.usda",
                        "relocates = {</P/Old>: </P/New>}",
                        "class 'T' {;rel r = </T/Old>;def 'Old' {;int n = 3;};};def 'P' (references = </T>) {}");
        Stage stage = Stage.open(file, Map.of());
        assertThat(prim(stage, "/P").children()).map(Prim::toString).containsExactly("/P/New");
        assertThat(value(stage, "/P/New")).isEqualTo(3);
        assertThat(prim(stage, "/P").targets("r")).map(UsdPath::toString).containsExactly("/P/New");
    }

    @ParameterizedTest
    @CsvSource({"1, 5", "9, 50"})
    void anExpressionChoosesAVariantAndAFile(int load, int expected) {
        usda().write(
                        "kit.usda",
                        "defaultPrim = 'K'",
                        "def 'K' (variantSets = 'v') {;variantSet 'v' = {;'a' {;int n = 5;};'b' {;int n = 50;};};}");
        Path file = usda().write(
                        "root.usda",
                        "expressionVariables = {;int64 LOAD = " + load
                                + "; string KIT = 'kit'; string A = 'a'; string B = 'b';}",
                        "def 'P' (references = @`'${KIT}.usda'`@; variants = {string v = '`if(gt(${LOAD}, 2), ${B}, ${A})`'}) {}");
        assertThat(value(Stage.open(file, Map.of()), "/P")).isEqualTo(expected);
    }

    @Test
    void aStrongerLayerDeletesAReferenceThatItNamesFromAnotherFolder() {
        usda().write("parts/a.usda", "defaultPrim = 'A'", "def 'A' {;int n = 1;}");
        usda().write("parts/sub.usda", "", "def 'P' (prepend references = @./a.usda@) {}");
        Path root = usda().write(
                        "root.usda",
                        "subLayers = [@parts/sub.usda@]",
                        "over 'P' (delete references = @./parts/a.usda@) {}");
        assertThat(value(Stage.open(root, Map.of()), "/P")).isEqualTo(-1);
    }

    @Test
    void instancesIgnoreOverridesAndKeepTheirOwnTargets() {
        Stage stage = open(
                "class 'T' {;def 'Part' {;int n = 1; rel r = [</T/Other>, </Far>];};};def 'A' (instanceable = true; references = </T>) {};"
                        + "def 'B' (instanceable = true; references = </T>) {;over 'Part' {;int n = 2;};}");
        assertThat(value(stage, "/B/Part")).isEqualTo(1);
        assertThat(prim(stage, "/B/Part").isInstanceProxy()).isTrue();
        assertThat(prim(stage, "/B/Part").targets("r")).map(UsdPath::toString).containsExactly("/B/Other", "/Far");
    }

    @Test
    void classesOversAndInactivePrimsAreNoChildren() {
        Stage stage = open(
                "def 'Kept' (inherits = </C>) {};class 'C' {};over 'O' {};def 'Off' (active = false; references = </O>) {}");
        assertThat(stage.root().children()).map(Prim::toString).containsExactly("/Kept");
    }

    @Test
    void samplesBeatTheirLayersDefaultAndABlockHidesWhatIsWeaker() {
        Stage stage = open(
                "def 'A' {;int n = 1; int n.timeSamples = {5: 3, 2: 4};};def 'B' (references = </A>) {;int n = None;}");
        assertThat(value(stage, "/A")).isEqualTo(4);
        assertThat(value(stage, "/B")).isEqualTo(-1);
    }

    @Test
    void anAskedVariantBeatsTheAuthoredOneAndAnUnknownOneIsRefusedWithTheChoices() {
        Path file = usda().write(
                        "def 'P' (variantSets = 'v'; variants = {string v = 'a'}) {;variantSet 'v' = {;'a' {;int n = 1;};'b' {;int n = 2;};};}");
        assertThat(value(Stage.open(file, Map.of("v", "b")), "/P")).isEqualTo(2);
        assertThatThrownBy(() -> Stage.open(file, Map.of("v", "c")))
                .hasMessageContaining("v has no variant c. Use one of: a, b.");
        assertThatThrownBy(() -> Stage.open(file, Map.of("w", "a")))
                .hasMessageContaining("no variant set named w. Use one of: v.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "| def 'P' (references = @gone.usda@) {} | prim /P: the reference @gone.usda@ names a file that does not exist",
                "| def 'P' (payload = @omniverse://example.invalid/a.usd@) {} | is remote, and Scree fetches nothing",
                "| def 'P' (references = </Gone>) {} | names the prim /Gone",
                "| def 'P' (references = @root.usda@) {} | has no defaultPrim",
                "| def 'P' (references = </Q>) {};def 'Q' (references = </P>) {} | cycle",
                "| def 'P' {;def 'Q' (inherits = </P>) {};} | cycle",
                "| def 'P' (references = @`${ASSET}`@) {} | variable expression",
                "subLayers = [@root.usda@] | def 'P' {} | sublayers form a cycle",
                "subLayers = [@gone.usda@] | def 'P' {} | the sublayer @gone.usda@"
            })
    void whatCannotBeComposedIsRefusedByName(@Nullable String metadata, String prims, String message) {
        Path file = usda().write("root.usda", Objects.requireNonNullElse(metadata, ""), prims);
        assertThatThrownBy(() -> Stage.open(file, Map.of()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("root.usda")
                .hasMessageContaining(message);
    }

    @Test
    void dependenciesCoverEveryVariantAndPassOverBrokenFiles() throws IOException {
        Path deep = usda().write("deep.usda", "", "");
        Path chosen = usda().write("a.usda", "subLayers = [@deep.usda@, @root.usda@]", "");
        Path broken = Files.writeString(folder.resolve("b.usda"), "no layer");
        Path root = usda().write(
                        "def 'P' (references = @gone.usda@) {;variantSet 'v' = {;'a' (payload = @a.usda@) {};'b' (references = @b.usda@) {};};}");
        assertThat(Dependencies.of(root)).containsExactlyInAnyOrder(chosen, deep, broken);
        assertThat(Dependencies.of(folder.resolve("gone.usda"))).isEmpty();
    }
}
