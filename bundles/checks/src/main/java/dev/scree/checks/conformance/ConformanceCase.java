package dev.scree.checks.conformance;

import dev.scree.api.UncheckableException;
import dev.scree.api.check.Check;
import dev.scree.api.check.Status;
import dev.scree.api.engine.EngineException;
import java.util.List;
import java.util.function.Function;

/** One experiment whose answer is known. It throws {@link UncheckableException} for an engine that lacks what it needs. */
public record ConformanceCase(String name, Function<ConformanceBench, List<Check>> experiment) {
    /** The case's checks: one that is skipped if the engine lacks a capability, or that fails if it blows up. */
    public List<Check> run(ConformanceBench bench) {
        try {
            return experiment.apply(bench);
        } catch (UncheckableException lacking) {
            return List.of(Check.builder(name, Status.SKIP)
                    .cause(String.valueOf(lacking.getMessage()))
                    .build());
        } catch (EngineException failure) {
            return List.of(
                    Check.builder(name, failure.kind() == EngineException.Kind.BLOW_UP ? Status.FAIL : Status.ERROR)
                            .cause(String.valueOf(failure.getMessage()))
                            .build());
        }
    }

    static ConformanceCase single(
            String name, Function<ConformanceBench, Check.Builder> experiment, String expectation) {
        return new ConformanceCase(
                name,
                bench -> List.of(ConformanceBench.judged(experiment.apply(bench).name(name), expectation)));
    }
}
