package dev.scree.particles;

import dev.scree.files.OwnFiles;
import dev.scree.files.XmlElement;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Frames for ParaView: {@code NAME.pvd} lists them with their times, and the folder {@code NAME} holds them. */
public final class VtkSeries {
    private final Path index;
    private final String name;
    private final FrameFiles files;
    private final List<Double> times = new ArrayList<>();

    /** Removes the series of an earlier run. The name is of letters, digits and underscores. */
    public VtkSeries(Path folder, String name) {
        if (!name.matches("\\w+")) {
            throw new IllegalArgumentException("a series needs a plain name, was " + name);
        }
        this.name = name;
        index = folder.resolve(name + ".pvd");
        files = new FrameFiles(folder.resolve(name), "vtp");
        OwnFiles.remove(folder, outputs(name));
    }

    /** The patterns of a series' files within its folder. */
    public static List<String> outputs(String name) {
        return List.of(name + ".pvd", FrameFiles.pattern(name, "vtp"));
    }

    /** Writes the next frame. */
    public void add(double seconds, VtkPolyData frame) {
        frame.write(files.file(times.size()));
        times.add(seconds);
    }

    /** Writes the list of the frames so far, and returns its path. */
    public Path finish() {
        XmlElement root = new XmlElement("VTKFile").set("type", "Collection").set("version", "1.0");
        XmlElement collection = root.add("Collection");
        for (int frame = 0; frame < times.size(); frame++) {
            collection
                    .add("DataSet")
                    .set("timestep", times.get(frame))
                    .set("part", 0)
                    .set("file", name + "/" + files.file(frame).getFileName());
        }
        root.save(index, List.of());

        return index;
    }
}
