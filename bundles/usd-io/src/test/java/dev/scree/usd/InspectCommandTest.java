package dev.scree.usd;

import static dev.scree.usd.Usda.BODY;
import static dev.scree.usd.Usda.COLLIDER;
import static dev.scree.usd.Usda.def;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InspectCommandTest {
    @TempDir
    private Path folder;

    private Path door() {
        return new Usda(folder)
                .write("def Cube 'Door' (apiSchemas = [" + BODY + "," + COLLIDER
                        + "]; variantSets = 'size'; variants = {string size = 'small'}) {;variantSet 'size' = {;'small' {;double size = 0.1;};'big' {;double size = 1;};};};"
                        + def("PhysicsFixedJoint Weld", "rel physics:body1 = </Door>; float physics:breakForce = 9")
                        + def("Plane Floor", "", COLLIDER));
    }

    @Test
    void theSummaryListsBodiesCollidersJointsAndVariants() {
        Inspected run = Inspected.run(door());
        assertThat(run.status()).isZero();
        assertThat(run.out().replaceAll(" +", " "))
                .contains(
                        "Variants size: big, small",
                        "/Door anchored 1 0.1 x 0.1 x 0.1 1 cube no material",
                        "/Floor plane",
                        "/Weld fixed world /Door");
        assertThat(run.err()).startsWith("warning: Break forces");
    }

    @Test
    void theJsonStandsAloneAndFollowsTheVariant() {
        assertThat(Inspected.run(door(), "--json", "--variant", "size=big").out())
                .startsWith("{")
                .endsWith("}\n")
                .contains("\"massKg\": 1000.0", "\"anchored\": true", "\"body0\": null", "\"boundsM\": null");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "size | must be SET=VALUE",
                "=big | must be SET=VALUE",
                "size=huge | Use one of: big, small.",
                "size=big size=small | both big and small"
            })
    void aWrongVariantIsRefusedInOneLine(String selections, String message) {
        Inspected run = Inspected.run(
                door(),
                Stream.of(selections.split(" "))
                        .flatMap(selection -> Stream.of("--variant", selection))
                        .toArray(String[]::new));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains(message);
    }

    @Test
    void aLongListIsCutUnlessAllIsAskedFor() {
        Path file = new Usda(folder)
                .write(IntStream.range(0, 25)
                        .mapToObj(i -> def("Cube B" + i, "", BODY, COLLIDER))
                        .collect(Collectors.joining()));
        assertThat(Inspected.run(file).out())
                .contains("Rigid bodies: 25", "and 5 more")
                .doesNotContain("/B24");
        assertThat(Inspected.run(file, "--all").out()).contains("/B24");
    }

    @Test
    void whatHasNoBoundsOrNoVolumeIsRefused() {
        assertThat(Inspected.run(new Usda(folder).write(def("Mesh M", "", COLLIDER)))
                        .err())
                .contains("prim /M", "points are missing");
        assertThat(Inspected.run(new Usda(folder).write(def("Cube M", "double size = 0", BODY, COLLIDER)))
                        .err())
                .contains("dynamic body /M has no volume");
    }
}
