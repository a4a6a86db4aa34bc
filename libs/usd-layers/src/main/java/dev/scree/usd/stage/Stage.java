package dev.scree.usd.stage;

import dev.scree.api.InputException;
import dev.scree.usd.layer.LayerId;
import dev.scree.usd.layer.LayerStore;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.layer.UsdValues;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A file with all its layers composed, payloads included. For use by one thread. */
public final class Stage {
    private final Path file;
    private final Composer composer;
    private final LayerStack stack;
    private final Prim root;

    private Stage(Path file, Map<String, String> variants) {
        this.file = file;
        LayerStore store = new LayerStore();
        LayerId id = store.identify(file);
        Budget budget = new Budget(id);
        Warnings warnings = new Warnings();
        composer = new Composer(
                new LayerStacks(store, budget, warnings),
                budget,
                new VariantChoices(variants, warnings),
                warnings,
                new HashMap<>());
        stack = composer.stacks().ofStage(id);
        root = new Prim(this, null, new ComposedPrim(composer, Node.at(stack, UsdPath.ROOT)));
    }

    /**
     * Composes a file.
     *
     * @param variants the variant to select wherever a set of that name has it
     * @throws InputException if a layer is broken or missing, an arc leads nowhere or in a circle, a limit is passed, or no
     *     prim offers one of the variants
     */
    static Stage open(Path file, Map<String, String> variants) {
        Stage stage = new Stage(file, variants);
        stage.root.size();
        stage.composer.choices().requireOffered(stage.stack.id());
        return stage;
    }

    /** Opens a file and gives its stage to a reader. Running out of memory becomes a refusal, since arrays decode late. */
    public static <T> T read(Path file, Map<String, String> variants, Function<Stage, T> reader) {
        try {
            return reader.apply(open(file, variants));
        } catch (OutOfMemoryError full) {
            // All that was taken belongs to the abandoned stage, so the process can go on.
            throw InputException.in(
                    file,
                    "",
                    "its scene does not fit in " + (Runtime.getRuntime().maxMemory() >> 20) + " MiB of memory",
                    "Give Java more with -Xmx, or split the asset");
        }
    }

    public Path file() {
        return file;
    }

    /** The prim at {@code /}, which holds the root prims. */
    public Prim root() {
        return root;
    }

    /** The prim at a path, even a class, an {@code over} or an inactive one. */
    public @Nullable Prim prim(UsdPath path) {
        if (path.kind() == UsdPath.Kind.ROOT) {
            return root;
        }
        Prim parent = path.kind() == UsdPath.Kind.PRIM ? prim(path.parent()) : null;
        return parent == null ? null : parent.child(path.name());
    }

    public @Nullable Prim defaultPrim() {
        return prim(stack.defaultPrim());
    }

    /** Its startTimeCode, or else 0. */
    public double startSeconds() {
        return UsdValues.number(metadata("startTimeCode")).orElse(0) / Timing.codesPerSecond(stack.metadata());
    }

    /** A metadata field of the root layer. */
    public @Nullable Object metadata(String field) {
        return stack.metadata().field(field);
    }

    /** The files besides its own that were read. */
    public List<Path> otherFiles() {
        return composer.stacks().loaded().stream()
                .map(LayerId::file)
                .distinct()
                .skip(1)
                .toList();
    }

    /** The variants of each variant set that composition met. */
    public Map<String, Set<String>> variantSets() {
        return composer.choices().offered();
    }

    /** Those who read the stage add their own. */
    public Warnings warnings() {
        return composer.warnings();
    }

    /** Refuses to expand the stage to this many prims, if that is past its limit. */
    public void requireWithinLimit(long prims) {
        composer.budget().requirePrims(prims);
    }

    /** A refusal that names the file; see {@link InputException#in}. */
    public InputException error(String place, String cause, String fix) {
        return InputException.in(file, place, cause, fix);
    }
}
