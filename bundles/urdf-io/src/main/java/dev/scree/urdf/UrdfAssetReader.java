package dev.scree.urdf;

import dev.scree.api.InputException;
import dev.scree.api.asset.Asset;
import dev.scree.api.asset.AssetMender;
import dev.scree.api.asset.AssetReader;
import dev.scree.api.asset.Finding;
import dev.scree.api.asset.MeshReader;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.engine.ConvexDecomposer;
import dev.scree.files.Imports;
import dev.scree.files.MendedFile;
import dev.scree.files.OwnFiles;
import dev.scree.files.UserFiles;
import dev.scree.files.XmlFile;
import dev.scree.support.scene.ConvexPieces;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Reads URDF files, and mends copies of them. */
@Component(service = AssetReader.class)
public final class UrdfAssetReader implements AssetReader, AssetMender {
    private final MeshReader meshes;
    private final ConvexPieces pieces;
    private final MeshHulls hulls = new MeshHulls();

    @Activate
    public UrdfAssetReader(
            @Reference MeshReader meshes,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<ConvexDecomposer> decomposers) {
        this.meshes = meshes;
        pieces = new ConvexPieces(decomposers);
    }

    @Override
    public Set<String> extensions() {
        return Set.of("urdf", "xacro", "xml");
    }

    @Override
    public Role role(Path file) {
        boolean robot =
                switch (UserFiles.extension(file)) {
                    case "urdf" -> true;
                    case "xml" -> XmlFile.rootTag(file).equals("robot");
                    default -> false;
                };
        return !robot ? Role.OTHER : OwnFiles.isOwn(file) ? Role.DERIVED : Role.ASSET;
    }

    @Override
    public Set<String> importKeys() {
        return Set.of(Imports.PACKAGE, Imports.FIXED_BASE);
    }

    @Override
    public Asset read(Path file, ReadOptions options) {
        return open(file, options).asset();
    }

    private UrdfRobot open(Path file, ReadOptions options) {
        Imports imports = Imports.of(options.imports());
        return new UrdfRobot(
                UrdfFile.read(file),
                imports.fixedBase(),
                new UrdfParts(meshes, hulls, new PackagePaths(file, imports.packages(), System.getenv()), options));
    }

    @Override
    public Set<Path> dependencies(Path file) {
        try {
            PackagePaths paths = new PackagePaths(file, Map.of(), System.getenv());
            return XmlFile.read(file).descendants("mesh").stream()
                    .flatMap(mesh -> mesh.find("filename").flatMap(paths::find).stream())
                    .collect(Collectors.toSet());
        } catch (InputException broken) {
            return Set.of();
        }
    }

    @Override
    public Mended mend(Asset asset, ReadOptions options, List<Finding> faults, Path folder) {
        UrdfRobot robot = open(asset.file(), options);
        return new UrdfMender(asset, robot, meshes, MendedFile.of(asset, folder, "urdf")).mend(faults, pieces);
    }
}
