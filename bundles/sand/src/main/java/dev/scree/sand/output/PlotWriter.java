package dev.scree.sand.output;

import dev.scree.api.Progress;
import dev.scree.api.math.Vec3;
import dev.scree.api.sand.SandGauge;
import dev.scree.api.sand.SandObstacle;
import dev.scree.api.sand.SandTool;
import dev.scree.files.OwnFiles;
import dev.scree.files.UniqueNames;
import dev.scree.raster.ChartAxis;
import dev.scree.raster.LineChart;
import dev.scree.raster.Picture;
import dev.scree.raster.Png;
import dev.scree.sand.run.FrameFigures;
import dev.scree.sand.run.Recording;
import dev.scree.sand.scene.Prop;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Component;

/** Plots a run's series: a picture for each tool, moving obstacle, gauge and sink, and one of the kinetic energy. */
@Component
public final class PlotWriter implements RecordingWriter {
    private static final String FOLDER = "plots";

    public PlotWriter() {}

    @Override
    public Set<String> formats() {
        return Set.of("plot");
    }

    @Override
    public boolean needsFrames(String format) {
        return false;
    }

    @Override
    public List<String> outputs(String format) {
        return List.of(FOLDER + "/*.png");
    }

    @Override
    public Path write(String format, Recording recording, Path folder, Progress progress) {
        Path plots = folder.resolve(FOLDER);
        OwnFiles.remove(folder, outputs(format));
        Charts charts = new Charts(recording.figures(), plots, new UniqueNames());
        charts.write("energy", List.of(charts.of("Kinetic energy", "J", FrameFigures::kineticEnergyJ)));
        for (int index = 0; index < recording.last().obstacles().size(); index++) {
            charts.obstacle(index, recording.scene().props().get(index));
        }
        for (int index = 0; index < recording.last().gauges().size(); index++) {
            charts.gauge(index, recording.last().gauges().get(index));
        }
        return plots;
    }

    private record Charts(List<FrameFigures> frames, Path folder, UniqueNames names) {
        void obstacle(int index, Prop prop) {
            Function<FrameFigures, SandObstacle> own =
                    frame -> frame.obstacles().get(index);
            Function<FrameFigures, SandTool> tool =
                    own.andThen(obstacle -> obstacle.tool().orElseThrow());
            Picture force = ofVector("Force on " + prop.name(), "N", own.andThen(SandObstacle::loadN));
            if (prop.shell() != null) {
                write(
                        prop.name(),
                        List.of(
                                force,
                                ofVector("Torque on " + prop.name(), "N m", tool.andThen(SandTool::torqueNm)),
                                of(
                                        "Depth below the surface",
                                        "mm",
                                        frame -> 1e3 * tool.apply(frame).depthM())));
            } else if (prop.obstacle().topSpeed() > 0) {
                write(prop.name(), List.of(force));
            }
        }

        void gauge(int index, SandGauge gauge) {
            Function<FrameFigures, SandGauge> own = frame -> frame.gauges().get(index);
            Picture mass =
                    of((gauge.sink() ? "Mass removed by " : "Mass in ") + gauge.name(), "kg", frame -> own.apply(frame)
                            .massKg());
            write(
                    gauge.name(),
                    gauge.sink()
                            ? List.of(mass)
                            : List.of(
                                    mass,
                                    ofVector(
                                            "Mass that has passed " + gauge.name(),
                                            "kg",
                                            own.andThen(SandGauge::passedKg))));
        }

        Picture of(String title, String unit, ToDoubleFunction<FrameFigures> value) {
            return chart(title, unit, Map.of("", series(value)));
        }

        private Picture ofVector(String title, String unit, Function<FrameFigures, Vec3> value) {
            Map<String, double[]> curves = new TreeMap<>();
            IntStream.range(0, 3)
                    .forEach(axis -> curves.put("xyz".substring(axis, axis + 1), series(frame -> value.apply(frame)
                            .get(axis))));
            return chart(title, unit, curves);
        }

        private double[] series(ToDoubleFunction<FrameFigures> value) {
            return frames.stream().mapToDouble(value).toArray();
        }

        private Picture chart(String title, String unit, Map<String, double[]> curves) {
            double[] times = series(FrameFigures::seconds);
            DoubleSummaryStatistics span =
                    curves.values().stream().flatMapToDouble(Arrays::stream).summaryStatistics();
            LineChart chart = new LineChart(
                    title,
                    ChartAxis.linear("s", 0, times[times.length - 1]),
                    ChartAxis.linear(unit, span.getMin(), span.getMax()));
            curves.forEach((name, values) -> chart.curve(name, times, values));
            return chart.picture();
        }

        void write(String name, List<Picture> panels) {
            int height = panels.get(0).height();
            Picture page = new Picture(panels.get(0).width(), height * panels.size());
            for (int index = 0; index < panels.size(); index++) {
                page.paste(panels.get(index), 0, index * height);
            }
            Png.write(page, folder.resolve(names.take(name) + ".png"));
        }
    }
}
