package dev.scree.render;

import dev.scree.api.InputException;
import dev.scree.api.Progress;
import dev.scree.api.asset.Asset;
import dev.scree.api.asset.AssetReader;
import dev.scree.api.asset.ReadOptions;
import dev.scree.api.command.Command;
import dev.scree.api.grain.GrainGenerator;
import dev.scree.api.grain.GrainPack;
import dev.scree.api.grain.GrainRequest;
import dev.scree.api.grain.Preset;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.cli.Console;
import dev.scree.cli.OptionsCommand;
import dev.scree.files.AssetFile;
import dev.scree.jobs.ServiceLookup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** {@code scree render}. */
@Component(
        service = Command.class,
        property = {
            Command.NAME + "=render",
            Command.SUMMARY + "=Draw a preset's shapes, moisture and grading, or any asset, as PNG"
        })
public final class RenderCommand extends OptionsCommand<RenderArguments> {
    private final PresetCatalog catalog;
    private final GrainGenerator generator;
    private final List<AssetReader> readers;

    @Activate
    public RenderCommand(
            @Reference PresetCatalog catalog,
            @Reference GrainGenerator generator,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) List<AssetReader> readers) {
        this.catalog = catalog;
        this.generator = generator;
        this.readers = List.copyOf(readers);
    }

    @Override
    protected RenderArguments newArguments() {
        return new RenderArguments();
    }

    @Override
    protected List<String> valuesOf(String option) {
        return option.isEmpty() ? catalog.names() : List.of();
    }

    @Override
    protected int execute(RenderArguments arguments, Console console) throws InterruptedException {
        if (arguments.subjects.isEmpty() && !arguments.gallery) {
            throw new InputException("nothing to draw. Name a preset or an asset's file, or give --gallery.");
        }
        if (arguments.camera.isWanted() && (arguments.gallery || arguments.subjects.size() > 1)) {
            throw new InputException("A camera takes one asset, pack or bed. Name one, and give each its own --out.");
        }
        Album album = new Album(console.outFolder(arguments.out, "render"), console);
        if (arguments.gallery) {
            gallery(arguments, console, album);
        } else {
            for (String subject : arguments.subjects) {
                // A preset's name means the preset, even beside a folder of that name.
                Path file = catalog.names().contains(subject.toLowerCase(Locale.ROOT))
                        ? console.resolve(subject)
                        : AssetFile.of(console.resolve(subject), readers);
                if (ServiceLookup.findFor(file, readers, AssetReader::extensions)
                        .isPresent()) {
                    asset(file, arguments, console, album);
                } else if (arguments.camera.isWanted()) {
                    String name = request(subject, arguments, console).preset().name();
                    throw new InputException(
                            name + " is a preset, and has no place for a camera to look at. Run \"scree settle " + name
                                    + "\" or \"scree generate " + name + "\", and name the folder that it writes.");
                } else {
                    preset(request(subject, arguments, console), console, album);
                }
            }
        }
        console.json(() -> Map.of("files", album.files()));
        return PASSED;
    }

    private GrainRequest request(String preset, RenderArguments arguments, Console console) {
        return arguments.generate.request(catalog.find(preset, console.resolve("")), arguments.threads.count());
    }

    private void gallery(RenderArguments arguments, Console console, Album album) throws InterruptedException {
        List<String> names = arguments.subjects.isEmpty() ? catalog.names() : arguments.subjects;
        List<GrainRequest> requests =
                names.stream().map(name -> request(name, arguments, console)).toList();
        album.prepare();
        List<GrainPack> packs = new ArrayList<>();
        for (GrainRequest request : requests) {
            packs.add(generator.generate(
                    sameGrains(request)
                            .shapes(Math.min(request.shapes(), PackSheets.TRAY_GRAINS))
                            .copies(1)
                            .build(),
                    Progress.NONE));
            console.progress().update("generating", packs.size(), requests.size());
        }
        album.save("gallery", new PackSheets(arguments.threads.count(), console.progress()).gallery(packs));
    }

    private void preset(GrainRequest request, Console console, Album album) throws InterruptedException {
        album.prepare();
        Preset preset = request.preset();
        GrainPack pack = generator.generate(sameGrains(request).moisture().build(), console.progress());
        pack.notes().forEach(console::warn);
        PackSheets sheets = new PackSheets(request.threads(), console.progress());
        album.save(preset.name() + "-shapes", sheets.shapes(pack));
        if (pack.surfaces().size() > 1) {
            album.save(preset.name() + "-moisture", sheets.moisture(pack));
        }
        album.save(preset.name() + "-grading", GradingCurve.chart(pack, preset.size()));
    }

    /** The same draws, dry. */
    private static GrainRequest.Builder sameGrains(GrainRequest request) {
        GrainRequest.Builder builder = GrainRequest.builder(request.preset())
                .shapes(request.shapes())
                .copies(request.copies())
                .seed(request.seed())
                .cells(request.cells())
                .threads(request.threads());
        request.fixed().forEach(builder::fixed);
        return builder;
    }

    private void asset(Path file, RenderArguments arguments, Console console, Album album) {
        Asset asset = ServiceLookup.read(
                readers,
                file,
                ReadOptions.builder()
                        .visuals(!arguments.colliders || arguments.camera.isWanted())
                        .variants(arguments.variant.variants())
                        .imports(arguments.imports.settings())
                        .build());
        asset.warnings().forEach(console::warn);
        String name = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "")
                + (arguments.colliders ? "-colliders" : "");
        if (arguments.camera.isWanted()) {
            CameraShot shot = new CameraShot(asset, arguments.colliders, arguments.camera);
            album.clear(List.of(CameraShot.DEPTH, CameraShot.IDS, CameraShot.CAMERA));
            shot.save(name, album, arguments.threads.count());
        } else {
            album.save(name, AssetPicture.of(asset, arguments.colliders));
        }
    }
}
