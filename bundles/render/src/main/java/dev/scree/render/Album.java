package dev.scree.render;

import dev.scree.cli.Console;
import dev.scree.files.WholeFile;
import dev.scree.raster.Picture;
import dev.scree.raster.Png;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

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

    /** Assets from different folders may share a name; the later ones are numbered. */
    void save(String name, Picture picture) {
        prepare();
        Path file = folder.resolve(name + ".png");
        for (int number = 2; files.contains(file); number++) {
            file = folder.resolve(name + "-" + number + ".png");
        }
        Png.write(picture, file);
        files.add(file);
        console.text().println(Console.printable(file.toString()));
    }

    List<Path> files() {
        return files;
    }
}
