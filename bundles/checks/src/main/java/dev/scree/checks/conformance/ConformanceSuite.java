package dev.scree.checks.conformance;

import dev.scree.api.UncheckableException;
import dev.scree.api.check.Check;
import dev.scree.api.check.CheckContext;
import dev.scree.api.check.CheckSuite;
import dev.scree.api.check.Result;
import dev.scree.api.engine.Engine;
import dev.scree.jobs.Verdicts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;

/** Holds an engine to closed forms. The same cases run from JUnit through the test kit. */
@Component
public final class ConformanceSuite implements CheckSuite {
    public ConformanceSuite() {}

    /** Every case, in the order in which they are reported. */
    public static List<ConformanceCase> cases() {
        return Stream.of(
                        FreeMotionCases.all(),
                        RampCases.all(),
                        BounceCases.all(),
                        RestingCases.all(),
                        JointCases.all(),
                        DriveCases.all(),
                        SamenessCases.all())
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public String id() {
        return "conformance";
    }

    @Override
    public String summary() {
        return "Tests an engine against closed forms.";
    }

    @Override
    public boolean needsAsset() {
        return false;
    }

    @Override
    public Result run(CheckContext context) {
        Engine engine = context.engine();
        engine.unavailableReason().ifPresent(reason -> {
            throw new UncheckableException(engine.id() + " is unavailable: " + reason);
        });
        ConformanceBench bench =
                new ConformanceBench(engine, context::open, context.job().simulation());
        List<ConformanceCase> cases = cases();
        List<Check> checks = new ArrayList<>();
        for (int done = 0; done < cases.size(); done++) {
            context.progress().update(id(), done, cases.size());
            checks.addAll(cases.get(done).run(bench));
        }
        Map<String, Object> settings = Map.of("contactModel", bench.contactModel());
        return Verdicts.of(context.job(), checks)
                .settings(settings)
                .notes(bench.substitutions())
                .note(Verdicts.contactModel(settings))
                .build();
    }
}
