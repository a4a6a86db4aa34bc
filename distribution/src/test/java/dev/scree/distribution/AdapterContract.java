package dev.scree.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.scree.api.UncheckableException;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.Simulator;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.junit.Test;
import org.ops4j.pax.exam.Configuration;
import org.ops4j.pax.exam.Option;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.wiring.FrameworkWiring;

/** What each adapter must do in a Felix that Pax Exam builds from the archive's bundles, without Scree's launcher. */
public abstract class AdapterContract {
    private static final int UPDATES = 20;
    private static final long MOST_GROWTH_MEGABYTES = 30;

    @Inject
    BundleContext context;

    abstract String engineId();

    @Configuration
    public Option[] bundles() {
        return ExamOptions.forEngine(engineId());
    }

    @Test
    public void aBoxComesToRestOnTheGround() {
        assertWorks();
    }

    @Test
    public void survivesTwentyUpdatesWithoutGrowing() throws BundleException {
        Bundle adapter = Stream.of(context.getBundles())
                .filter(bundle -> ("dev.scree.engine-" + context.getProperty(ExamOptions.ENGINE))
                        .equals(bundle.getSymbolicName()))
                .findFirst()
                .orElseThrow();
        assertWorks();
        long before = residentMegabytes();
        for (int update = 0; update < UPDATES; update++) {
            Class<?> old = engine().getClass();
            adapter.update();
            Semaphore refreshed = new Semaphore(0);
            context.getBundle(0)
                    .adapt(FrameworkWiring.class)
                    .refreshBundles(List.of(adapter), event -> refreshed.release());
            refreshed.acquireUninterruptibly();
            assertThat(engine().getClass()).isNotSameAs(old);
            assertWorks();
        }
        assertThat(residentMegabytes() - before).as("growth in MB").isLessThan(MOST_GROWTH_MEGABYTES);
    }

    private void assertWorks() {
        Engine engine = engine();
        assertThat(engine.id()).isEqualTo(context.getProperty(ExamOptions.ENGINE));
        boolean mayBeUnavailable = engine.id().equals("mujoco") && !Boolean.getBoolean("scree.requireMujoco");
        if (mayBeUnavailable && engine.unavailableReason().isPresent()) {
            assertThatThrownBy(() -> Boxes.restingHeightM(service(Simulator.class), engine))
                    .isInstanceOf(UncheckableException.class)
                    .hasMessageContaining("built without MuJoCo");
        } else {
            assertThat(Boxes.restingHeightM(service(Simulator.class), engine))
                    .isCloseTo(Boxes.HALF_SIDE_M, withinPercentage(5));
        }
    }

    private Engine engine() {
        return service(Engine.class);
    }

    private <T> T service(Class<T> type) {
        return context.getService(context.getServiceReference(type));
    }

    private static long residentMegabytes() {
        System.gc();
        return Processes.residentMegabytes(ProcessHandle.current().pid());
    }
}
