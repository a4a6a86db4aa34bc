package dev.scree.sweep.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scree.api.check.Check;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultTableTest {
    @Test
    void eachResultIsARowAndUsersTextStaysText(@TempDir Path folder) {
        Result prop = Result.builder("lint", Status.FAIL)
                .asset("=cmd|'x',\"y\".usda")
                .parameters(Map.of("status", "@worn"))
                .reason("too\nthin")
                .check(Check.builder("thin", Status.PASS).value(3).build())
                .check(Check.builder("thin", Status.FAIL).value(-1).build())
                .build();
        Result pile = Result.builder("pile", Status.PASS)
                .asset("rice")
                .parameters(Map.of("seed", -2))
                .engine("physx")
                .engineVersion("5.3")
                .seconds(1.5)
                .metric("grains", 40)
                .metric("trace", List.of(1, 2))
                .build();
        assertThat(ResultTable.write(List.of(prop, pile), folder))
                .hasContent(
                        """
asset,variant.status,seed,suite,engine,engine_version,status,failed_checks,reason,seconds,check.thin,metric.grains
"'=cmd|'x',""y"".usda",'@worn,,lint,,,fail,thin,"too
thin",0.0,-1.0,
rice,,-2,pile,physx,5.3,pass,,,1.5,,40
""");
    }
}
