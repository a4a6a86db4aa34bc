package dev.scree.render;

import dev.scree.cli.Console;
import dev.scree.files.OwnFiles;
import dev.scree.files.WholeFile;
import dev.scree.raster.Picture;
import dev.scree.raster.Png;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The pictures of one command, in one folder. */
final class Album {
    private final Path folder;
    private final Console console;
    private final List<Path> files = new ArrayList<>();

    Album(Path folder, Console console) {
        this.folder = folder;
        this.console = console;
    }

    /** Refuses an unwritable folder before any long work. */
    void prepare() {
        WholeFile.prepareFolder(folder);
    }

    /** Removes what an earlier run wrote under these names, so that no file belongs to another view. */
    void clear(List<String> names) {
        console.claim(folder, names);
        OwnFiles.remove(folder, names);
    }

    /** Assets from different folders may share a name; the later ones are numbered. */
    void save(String name, Picture picture) {
        prepare();
        Path file = folder.resolve(name + ".png");
        for (int number = 2; files.contains(file); number++) {
            file = folder.resolve(name + "-" + number + ".png");
        }
        add(String.valueOf(file.getFileName()), target -> Png.write(picture, target));
    }

    void add(String name, Consumer<Path> writer) {
        Path file = folder.resolve(name);
        writer.accept(file);
        files.add(file);
        console.text().println(Console.printable(file.toString()));
    }

    List<Path> files() {
        return files;
    }
}
