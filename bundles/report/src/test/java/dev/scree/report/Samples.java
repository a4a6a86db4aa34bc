package dev.scree.report;

import dev.scree.api.check.Check;
import dev.scree.api.check.Report;
import dev.scree.api.check.Result;
import dev.scree.api.check.Status;
import java.util.Arrays;

/** Results as the suites give them. */
public final class Samples {
    /** Markup, a formula, a terminal escape and a character that XML cannot hold. */
    public static final String HOSTILE = "=1+1</script><img src=x onerror=alert(1)>&amp;]]>\u001b[2J\u0000.usda";

    private Samples() {}

    public static Result.Builder passed(String asset, String engine) {
        return Result.builder("slope-drop", Status.PASS)
                .asset(asset)
                .engine(engine)
                .seconds(0.25)
                .check(Check.builder("launch", Status.PASS)
                        .value(0.001)
                        .limit(0.05)
                        .unit("m")
                        .build());
    }

    public static Result.Builder failed(String asset, String engine, String prim) {
        return Result.builder("slope-drop", Status.FAIL)
                .asset(asset)
                .engine(engine)
                .seconds(1.5)
                .reason("it left the ramp")
                .check(Check.builder("launch", Status.FAIL)
                        .value(0.08)
                        .limit(0.05)
                        .unit("m")
                        .timeSeconds(1.2)
                        .prim(prim)
                        .cause("It bounces too much.")
                        .fix("Lower the restitution.")
                        .build());
    }

    public static Result.Builder lint(String asset) {
        return Result.builder("lint", Status.PASS)
                .asset(asset)
                .check(Check.builder("RB.001", Status.PASS).build())
                .check(Check.builder("density", Status.PASS)
                        .value(12)
                        .unit("kg/m3")
                        .prim("/Mug")
                        .cause("It is lighter than foam.")
                        .fix("Check the units.")
                        .build());
    }

    public static Result.Builder unchecked(String asset, String engine) {
        return Result.builder("slope-drop", Status.ERROR)
                .asset(asset)
                .engine(engine)
                .reason("the worker crashed");
    }

    public static Report report(Result.Builder... results) {
        return Report.builder("Props")
                .seconds(3)
                .results(Arrays.stream(results).map(Result.Builder::build).toList())
                .build();
    }
}
