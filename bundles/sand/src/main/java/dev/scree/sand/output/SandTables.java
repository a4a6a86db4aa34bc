package dev.scree.sand.output;

import dev.scree.api.Progress;
import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandFrame;
import dev.scree.api.sand.SandGauge;
import dev.scree.api.sand.SandObstacle;
import dev.scree.files.WholeFile;
import dev.scree.sand.run.FrameFigures;
import dev.scree.sand.run.PresentGrains;
import dev.scree.sand.run.Recording;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.osgi.service.component.annotations.Component;

/** A run as CSV: the grains at its end, and the figures of each frame. */
@Component(service = RecordingWriter.class)
public final class SandTables implements RecordingWriter {
    public SandTables() {}

    @Override
    public Set<String> formats() {
        return Set.of("csv");
    }

    @Override
    public boolean needsFrames(String format) {
        return false;
    }

    @Override
    public List<String> outputs(String format) {
        return List.of("final.csv");
    }

    @Override
    public Path write(String format, Recording recording, Path folder, Progress progress) {
        return writeGrains(recording.last(), folder);
    }

    /** Writes a table that {@code --particles} reads. */
    public static Path writeGrains(SandFrame frame, Path folder) {
        Path file = folder.resolve("final.csv");
        float[] positions = frame.positionsM();
        WholeFile.writeText(file, writer -> {
            writer.write("x,y,z,diameter\n");
            for (int grain : new PresentGrains(positions).ids()) {
                writer.write(positions[3 * grain] + "," + positions[3 * grain + 1] + "," + positions[3 * grain + 2]
                        + "," + 2 * frame.radiiM()[grain] + "\n");
            }
        });
        return file;
    }

    public static Path writeSeries(Recording recording, Path folder) {
        Path file = folder.resolve("series.csv");
        WholeFile.writeText(file, writer -> {
            StringJoiner header = new StringJoiner(",", "", "\n").add("seconds,particles,kinetic_energy_j");
            addTitles(header, "center_of_mass", "m");
            for (SandObstacle obstacle : recording.last().obstacles()) {
                String name = title(obstacle.name());
                addTitles(header, name, "m");
                addTitles(header, name + "_load", "n");
                if (obstacle.tool().isPresent()) {
                    addTitles(header, name + "_torque", "nm");
                    header.add(name + "_depth_m");
                }
            }
            for (SandGauge gauge : recording.last().gauges()) {
                header.add(title(gauge.name()) + "_particles").add(title(gauge.name()) + "_mass_kg");
                if (!gauge.sink()) {
                    addTitles(header, title(gauge.name()) + "_passed", "kg");
                }
            }
            writer.write(header.toString());
            for (FrameFigures figures : recording.figures()) {
                writer.write(row(figures));
            }
        });
        return file;
    }

    private static String row(FrameFigures figures) {
        StringJoiner row = new StringJoiner(",", "", "\n");
        row.add(Float.toString((float) figures.seconds()))
                .add(Integer.toString(figures.present()))
                .add(Double.toString(figures.kineticEnergyJ()));
        add(row, figures.centerOfMassM());
        for (SandObstacle obstacle : figures.obstacles()) {
            add(row, obstacle.pose().position());
            add(row, obstacle.loadN());
            obstacle.tool().ifPresent(tool -> {
                add(row, tool.torqueNm());
                row.add(Double.toString(tool.depthM()));
            });
        }
        for (SandGauge gauge : figures.gauges()) {
            row.add(Integer.toString(gauge.count())).add(Double.toString(gauge.massKg()));
            if (!gauge.sink()) {
                add(row, gauge.passedKg());
            }
        }
        return row.toString();
    }

    private static String title(String name) {
        return name.replaceAll("[^\\w.+-]", "_");
    }

    private static void addTitles(StringJoiner header, String name, String unit) {
        List.of("x", "y", "z").forEach(axis -> header.add(String.join("_", name, axis, unit)));
    }

    private static void add(StringJoiner row, Vec3 vector) {
        for (int axis = 0; axis < 3; axis++) {
            row.add(Double.toString(vector.get(axis)));
        }
    }
}
