package dev.scree.shapes.pack;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.grain.ShapeFamily;
import dev.scree.api.grain.ShapeParameter;
import dev.scree.shapes.draw.ShapeDraws;
import dev.scree.shapes.mesh.Prototype;
import dev.scree.shapes.mesh.PrototypeMaker;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;

/** Makes a request's shapes on several threads. Each depends on its index alone, so their order of work does not matter. */
final class PrototypeBatch {
    private static final Pattern WORD_START = Pattern.compile("(?=[A-Z])");

    private final GrainRequest request;
    private final ShapeFamily family;
    private final ShapeDraws draws;
    private final Progress progress;
    private final Map<String, String> columns = new LinkedHashMap<>();
    private final Prototype[] made;
    private final AtomicInteger next = new AtomicInteger();
    private final AtomicInteger done = new AtomicInteger();

    private PrototypeBatch(GrainRequest request, ShapeFamily family, Progress progress) {
        this.request = request;
        this.family = family;
        this.progress = progress;
        draws = new ShapeDraws(request, family);
        made = new Prototype[request.shapes()];
        for (ShapeParameter parameter : family.parameters()) {
            columns.put(
                    parameter.name(),
                    "drawn_"
                            + WORD_START
                                    .matcher(parameter.name())
                                    .replaceAll("_")
                                    .toLowerCase(Locale.ROOT));
        }
    }

    static List<Prototype> make(GrainRequest request, ShapeFamily family, Progress progress)
            throws InterruptedException {
        PrototypeBatch work = new PrototypeBatch(request, family, progress);
        int threads = Math.min(request.threads(), request.shapes());
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            for (Future<Object> worker :
                    pool.invokeAll(Collections.<Callable<Object>>nCopies(threads, Executors.callable(work::drain)))) {
                worker.get();
            }
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof Error error) {
                throw error;
            }
            throw failed.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failed);
        } finally {
            work.stop();
            pool.shutdown();
        }
        return List.of(work.made);
    }

    private void drain() {
        try {
            PrototypeMaker maker = new PrototypeMaker(request.cells());
            for (int index = next.getAndIncrement(); index < made.length; index = next.getAndIncrement()) {
                made[index] = make(maker, index);
                progress.update("Shapes", done.incrementAndGet(), made.length);
            }
        } finally {
            stop();
        }
    }

    private void stop() {
        next.set(made.length);
    }

    private Prototype make(PrototypeMaker maker, int index) {
        ShapeDraws.Drawn draw = draws.draw(index);
        Map<String, Object> truth = new LinkedHashMap<>();
        truth.put("family", family.id());
        columns.forEach((name, column) ->
                truth.put(column, Objects.requireNonNull(draw.values().get(name))));
        String name = PrimNames.numbered("shape", index, 4);
        try {
            Prototype prototype = maker.make(name, family.body(draw), truth);
            return request.preset().elasticity().isPresent() ? prototype.withTetrahedra() : prototype;
        } catch (IllegalArgumentException unusable) {
            throw new InputException(
                    "the family " + family.id() + " cannot make " + name + " of "
                            + request.preset().name() + ": " + unusable.getMessage() + ". Use milder shape parameters.",
                    unusable);
        }
    }
}
