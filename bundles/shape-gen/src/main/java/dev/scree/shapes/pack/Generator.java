package dev.scree.shapes.pack;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import dev.scree.api.asset.MeshReader;
import dev.scree.api.grain.GrainGenerator;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.grain.ShapeFamily;
import dev.scree.shapes.mesh.Prototype;
import dev.scree.shapes.preset.Families;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Generates packs with whichever shape families are installed. */
@Component(service = GrainGenerator.class)
public final class Generator implements GrainGenerator {
    // What a pack takes in memory while it is written, with room to spare.
    private static final long BYTES_PER_SQUARED_CELL = 80;
    private static final long BYTES_PER_GRAIN = 3000;
    private static final long BYTES_PER_MOIST_GRAIN = 7000;
    private static final long MEGABYTE = 1 << 20;

    private final Families families;
    private final List<MeshReader> meshReaders;

    @Activate
    public Generator(
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<ShapeFamily> families,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<MeshReader> meshReaders) {
        this.meshReaders = meshReaders;
        this.families = new Families(families);
    }

    @Override
    public GrainPack generate(GrainRequest request, Progress progress) throws InterruptedException {
        requireMemory(request);
        List<Prototype> shapes = request.preset().scans().isEmpty()
                ? PrototypeBatch.make(request, families.of(request.preset()), progress)
                : Scans.make(
                        request,
                        meshReaders.stream()
                                .findFirst()
                                .orElseThrow(
                                        () -> new InputException("No bundle here reads meshes. See \"scree doctor\".")),
                        progress);
        return PackAssembly.assemble(request, shapes, progress);
    }

    private static void requireMemory(GrainRequest request) {
        long perGrain = request.moistureWeights().isEmpty() ? BYTES_PER_GRAIN : BYTES_PER_MOIST_GRAIN;
        long needed = request.shapes()
                * (BYTES_PER_SQUARED_CELL * request.cells() * request.cells() + perGrain * request.copies());
        long available = Runtime.getRuntime().maxMemory();
        if (needed > available) {
            throw new InputException(request.shapes() + " shapes x " + request.copies() + " copies need about "
                    + needed / MEGABYTE + " MB, and Java may use " + available / MEGABYTE
                    + " MB. Lower --shapes, --copies or --cells, or give Java more, as in SCREE_JAVA_OPTS=-Xmx16g.");
        }
    }
}
