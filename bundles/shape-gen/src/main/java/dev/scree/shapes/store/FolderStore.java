package dev.scree.shapes.store;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.PackStore;
import dev.scree.api.grain.PackWriter;
import dev.scree.files.JsonWriter;
import dev.scree.files.OwnFiles;
import dev.scree.files.Staging;
import dev.scree.files.Suggestions;
import dev.scree.files.WholeFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Stores packs with whichever writers are installed. */
@Component(service = PackStore.class)
public final class FolderStore implements PackStore {
    private static final String INSTANCES = "instances.csv";
    private static final String PROTOTYPES = "prototypes.csv";
    private static final String MANIFEST = "manifest.json";

    private final Map<String, PackWriter> writers = new TreeMap<>();

    @Activate
    public FolderStore(@Reference(policyOption = ReferencePolicyOption.GREEDY) List<PackWriter> installed) {
        installed.forEach(writer -> writer.extensions().forEach(extension -> writers.put(extension, writer)));
    }

    @Override
    public List<String> formats() {
        return List.copyOf(writers.keySet());
    }

    @Override
    public void prepare(Path folder, String format) {
        writer(format);
        WholeFile.prepareFolder(folder);
        OwnFiles.requireFree(folder, List.of(INSTANCES, PROTOTYPES, MANIFEST));
    }

    @Override
    public Stored store(GrainPack pack, Path folder, String format, Progress progress) {
        prepare(folder, format);
        String asset = pack.name() + "." + format;
        Map<String, String> files =
                new TreeMap<>(Map.of("asset", asset, "instances", INSTANCES, "prototypes", PROTOTYPES));
        try (Staging staging = new Staging(folder)) {
            writer(format).write(pack, staging.draft(asset), progress);
            writer(format)
                    .writeDeformable(pack, staging.draft(asset))
                    .ifPresent(layer -> files.put("deformable", String.valueOf(layer.getFileName())));
            WholeFile.writeText(staging.draft(INSTANCES), text -> GroundTruthTables.instances(pack, text));
            WholeFile.writeText(staging.draft(PROTOTYPES), text -> GroundTruthTables.prototypes(pack, text));
            Map<String, Object> manifest = Manifest.of(pack, files);
            JsonWriter.save(manifest, staging.draft(MANIFEST));
            staging.publish(
                    Stream.concat(files.values().stream(), Stream.of(MANIFEST)).toList());
            return new Stored(folder.resolve(asset), manifest);
        }
    }

    private PackWriter writer(String format) {
        PackWriter writer = writers.get(format);
        if (writer == null) {
            throw new InputException("no writer for the format \"" + format + "\" is installed. "
                    + Suggestions.fix(format, writers.keySet(), "Deploy the bundle that writes it."));
        }
        return writer;
    }
}
