package dev.scree.particles;

import dev.scree.files.XmlElement;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Points, cells and values at them, for a VTK XML PolyData file. It keeps the arrays that it is given. */
public final class VtkPolyData {
    private static final Pattern NAME = Pattern.compile("\\w+");
    private static final int CHUNK_BYTES = 1 << 16;

    private final float[] points;
    private final Map<Cell, int[]> cells = new EnumMap<>(Cell.class);
    private final List<Column> pointData = new ArrayList<>();
    private final List<Column> cellData = new ArrayList<>();

    /** The kinds of cell, in the file's order. */
    public enum Cell {
        VERTEX("Verts", 1),
        LINE("Lines", 2),
        TRIANGLE("Polys", 3);

        private final String element;
        private final int corners;

        Cell(String element, int corners) {
            this.element = element;
            this.corners = corners;
        }
    }

    /** An array of 4-byte numbers, each given by its bits. */
    private record Column(String name, String type, int width, int length, IntUnaryOperator bits) {
        static Column of(String name, int width, float[] values) {
            return new Column(name, "Float32", width, values.length, at -> Float.floatToRawIntBits(values[at]));
        }

        static Column of(String name, int[] values) {
            return new Column(name, "Int32", 1, values.length, at -> values[at]);
        }
    }

    /** Takes x, y and z of each point. */
    public VtkPolyData(float[] points) {
        this.points = points;
    }

    /** Makes each point a cell, without which ParaView draws none. */
    public VtkPolyData withVertices() {
        return withCells(Cell.VERTEX, IntStream.range(0, points.length / 3).toArray());
    }

    /** Takes the points of one cell after another. */
    public VtkPolyData withCells(Cell kind, int[] corners) {
        cells.put(kind, corners);
        return this;
    }

    /** Adds {@code width} numbers for each point, under a name of letters, digits and underscores. */
    public VtkPolyData withValues(String name, int width, float[] values) {
        return with(Column.of(name, width, values));
    }

    public VtkPolyData withValues(String name, int[] values) {
        return with(Column.of(name, values));
    }

    /** Adds a number for each of the cells that it already has, in the file's order. */
    public VtkPolyData withCellValues(String name, float[] values) {
        int count = cells.entrySet().stream()
                .mapToInt(kind -> kind.getValue().length / kind.getKey().corners)
                .sum();
        if (!NAME.matcher(name).matches() || values.length != count) {
            throw new IllegalArgumentException(name + " must be a plain name with a value for each cell");
        }
        cellData.add(Column.of(name, 1, values));
        return this;
    }

    private VtkPolyData with(Column column) {
        if (!NAME.matcher(column.name()).matches() || column.length() != column.width() * (points.length / 3)) {
            throw new IllegalArgumentException(column.name() + " must be a plain name with values for each point");
        }
        pointData.add(column);
        return this;
    }

    /** Writes the whole {@code .vtp} file or none of it. The numbers follow the XML as raw bytes. */
    public void write(Path file) {
        XmlElement root = new XmlElement("VTKFile")
                .set("type", "PolyData")
                .set("version", "1.0")
                .set("byte_order", "LittleEndian")
                .set("header_type", "UInt64");
        XmlElement piece = root.add("PolyData").add("Piece").set("NumberOfPoints", points.length / 3);
        List<Column> columns = new ArrayList<>();
        describe(piece.add("PointData"), pointData, columns);
        if (!cellData.isEmpty()) {
            describe(piece.add("CellData"), cellData, columns);
        }
        describe(piece.add("Points"), List.of(Column.of("points", 3, points)), columns);
        cells.forEach((kind, corners) -> {
            int count = corners.length / kind.corners;
            Column ends = new Column("offsets", "Int32", 1, count, cell -> kind.corners * (cell + 1));
            piece.set("NumberOf" + kind.element, count);
            describe(piece.add(kind.element), List.of(Column.of("connectivity", corners), ends), columns);
        });
        root.add("AppendedData").set("encoding", "raw").withRaw(stream -> {
            stream.write('_');
            for (Column column : columns) {
                append(column, stream);
            }
        });
        root.save(file, List.of());
    }

    private static void describe(XmlElement group, List<Column> own, List<Column> earlier) {
        for (Column column : own) {
            long offset = earlier.stream()
                    .mapToLong(before -> Long.BYTES + (long) Integer.BYTES * before.length())
                    .sum();
            group.add("DataArray")
                    .set("type", column.type())
                    .set("Name", column.name())
                    .set("NumberOfComponents", column.width())
                    .set("format", "appended")
                    .set("offset", offset);
            earlier.add(column);
        }
    }

    private static void append(Column column, OutputStream stream) throws IOException {
        ByteBuffer chunk = ByteBuffer.allocate(CHUNK_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        chunk.putLong((long) Integer.BYTES * column.length());
        for (int at = 0; at < column.length(); at++) {
            if (!chunk.hasRemaining()) {
                stream.write(chunk.array());
                chunk.clear();
            }
            chunk.putInt(column.bits().applyAsInt(at));
        }
        stream.write(chunk.array(), 0, chunk.position());
    }
}
