package dev.scree.usd.pack;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.PackWriter;
import dev.scree.files.UserFiles;
import dev.scree.usd.layer.LayerFormat;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;

/** Writes a grain pack as usda, usdc or usdz. */
@Component
public final class UsdPackWriter implements PackWriter {
    @Override
    public Set<String> extensions() {
        return Stream.of(LayerFormat.values())
                .map(LayerFormat::extension)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    @Override
    public void write(GrainPack pack, Path file, Progress progress) {
        LayerFormat format = Stream.of(LayerFormat.values())
                .filter(each -> each.extension().equals(UserFiles.extension(file)))
                .findFirst()
                .orElseThrow(() -> InputException.in(
                        file,
                        "",
                        "its name does not end in a USD format",
                        "End it in one of " + String.join(", ", extensions())));
        format.write(new PackLayer(pack, progress).build(), file);
    }

    /** The layer is text beside a text file, and otherwise binary, since it repeats each render mesh's points. */
    @Override
    public Optional<Path> writeDeformable(GrainPack pack, Path rigidFile) {
        LayerFormat format = UserFiles.extension(rigidFile).equals(LayerFormat.USDA.extension())
                ? LayerFormat.USDA
                : LayerFormat.USDC;
        Path file = rigidFile.resolveSibling(pack.name() + "_omniphysics." + format.extension());
        return pack.elasticity().map(elasticity -> {
            format.write(new DeformableLayer(pack, elasticity).build(String.valueOf(rigidFile.getFileName())), file);
            return file;
        });
    }
}
