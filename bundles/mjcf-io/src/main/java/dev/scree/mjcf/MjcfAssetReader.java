package dev.scree.mjcf;

import dev.scree.api.InputException;
import dev.scree.api.asset.Asset;
import dev.scree.api.asset.AssetMender;
import dev.scree.api.asset.AssetReader;
import dev.scree.api.asset.Finding;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.engine.ConvexDecomposer;
import dev.scree.files.FileCache;
import dev.scree.files.Imports;
import dev.scree.files.MendedFile;
import dev.scree.files.OwnFiles;
import dev.scree.files.ParserProcess;
import dev.scree.files.UserFiles;
import dev.scree.files.XmlFile;
import dev.scree.files.XmlNode;
import dev.scree.mujoco.MujocoBinding;
import dev.scree.mujoco.MujocoFile;
import dev.scree.support.adapter.NativeCache;
import dev.scree.support.links.LinkTree;
import dev.scree.support.scene.ConvexPieces;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Reads MJCF files, and mends copies of them. */
@Component(service = AssetReader.class)
public final class MjcfAssetReader implements AssetReader, AssetMender {
    private final ParserProcess compiler = new ParserProcess(
            "MuJoCo", List.of(CompilerProgram.class, MujocoFile.class, NativeCache.class), Duration.ofSeconds(60));
    private final FileCache<ModelArrays> cache = new FileCache<>();
    private final ConvexPieces pieces;

    @Activate
    public MjcfAssetReader(@Reference(policyOption = ReferencePolicyOption.GREEDY) List<ConvexDecomposer> decomposers) {
        pieces = new ConvexPieces(decomposers);
    }

    @Override
    public Set<String> extensions() {
        return Set.of("xml", "mjcf");
    }

    @Override
    public Role role(Path file) {
        boolean model = XmlFile.rootTag(file).equals("mujoco")
                || UserFiles.extension(file).equals("mjcf");
        return !model ? Role.OTHER : OwnFiles.isOwn(file) ? Role.DERIVED : Role.ASSET;
    }

    @Override
    public Set<String> importKeys() {
        return Set.of(Imports.FIXED_BASE);
    }

    @Override
    public Asset read(Path file, ReadOptions options) {
        MjcfText text = textOf(file);
        try {
            MjcfScene scene = compile(file, text, options);
            Map<String, String> places = new HashMap<>();
            elements(scene, text)
                    .forEach((path, node) -> places.put(
                            path,
                            node.place()
                                    + text.element(List.of("joint", path))
                                            .filter(joint -> !joint.equals(node))
                                            .map(joint -> ", or for the joint " + joint.place())
                                            .orElse("")));
            return scene.asset(file).places(places).layers(text.files()).build();
        } catch (IllegalArgumentException outOfRange) {
            throw InputException.in(file, "", String.valueOf(outOfRange.getMessage()), "Check its numbers");
        }
    }

    private static MjcfText textOf(Path file) {
        MjcfText text = new MjcfText(file);
        if (!text.root().tag().equals("mujoco")) {
            throw text.root()
                    .refusal(
                            "the root is neither <mujoco>, as in MJCF, nor <robot>, as in URDF",
                            "Name a model's own file");
        }
        return text;
    }

    private MjcfScene compile(Path file, MjcfText text, ReadOptions options) {
        ModelArrays model = cache.of(
                Stream.concat(Stream.of(file), text.files().stream()).toList(),
                () -> new ModelArrays(
                        compiler.parse(file, "Mend it until MuJoCo " + MujocoBinding.VERSION + " loads it")));
        if (model.count("body_parentid") > LinkTree.MOST_LINKS) {
            throw InputException.in(
                    file, "", "it has more bodies than the limit of " + LinkTree.MOST_LINKS, "Check a part of it");
        }
        return new MjcfScene(model, Imports.of(options.imports()).fixedBase(), options.visuals());
    }

    private static Map<String, XmlNode> elements(MjcfScene scene, MjcfText text) {
        Map<String, XmlNode> elements = new HashMap<>();
        scene.elements()
                .forEach((path, tagAndName) -> text.element(tagAndName).ifPresent(node -> elements.put(path, node)));
        return elements;
    }

    @Override
    public Set<Path> dependencies(Path file) {
        try {
            return new MjcfText(file).files();
        } catch (InputException broken) {
            return Set.of();
        }
    }

    @Override
    public Mended mend(Asset asset, ReadOptions options, List<Finding> faults, Path folder) {
        MjcfText text = textOf(asset.file());
        return new MjcfMender(
                        asset,
                        elements(compile(asset.file(), text, options), text),
                        text,
                        MendedFile.of(asset, folder, "xml"))
                .mend(text.root(), faults, pieces);
    }

    @Deactivate
    public void close() {
        compiler.close();
    }
}
