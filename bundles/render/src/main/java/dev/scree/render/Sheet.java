package dev.scree.render;

import dev.scree.raster.Lettering;
import dev.scree.raster.Picture;
import java.util.List;

/** Captioned pictures of one size in a grid, under a title. */
final class Sheet {
    private static final int GAP = 12;
    private static final int TITLE_HEIGHT = 56;
    private static final int LINE_HEIGHT = 20;

    /** A picture, its name, and further lines beneath that. */
    record Tile(Picture picture, String name, List<String> lines) {}

    private Sheet() {}

    static Picture of(String title, List<Tile> tiles, int mostColumns) {
        Tile first = tiles.get(0);
        int columns = Math.min(mostColumns, tiles.size());
        int rows = (tiles.size() + columns - 1) / columns;
        int pitchX = first.picture().width() + GAP;
        int pitchY = first.picture().height() + (1 + first.lines().size()) * LINE_HEIGHT + GAP + GAP / 2;
        Picture sheet = new Picture(
                Math.max(GAP + columns * pitchX, 2 * GAP + (int) Lettering.TITLE.width(title)),
                TITLE_HEIGHT + rows * pitchY);
        Lettering.TITLE.draw(sheet, title, GAP, TITLE_HEIGHT - LINE_HEIGHT);
        for (int index = 0; index < tiles.size(); index++) {
            draw(sheet, tiles.get(index), GAP + index % columns * pitchX, TITLE_HEIGHT + index / columns * pitchY);
        }
        return sheet;
    }

    private static void draw(Picture sheet, Tile tile, int left, int top) {
        int room = tile.picture().width();
        int baseline = top + tile.picture().height() + LINE_HEIGHT;
        sheet.paste(tile.picture(), left, top);
        Lettering.LABEL.draw(sheet, Lettering.LABEL.fitted(tile.name(), room), left, baseline);
        for (String line : tile.lines()) {
            baseline += LINE_HEIGHT;
            Lettering.CAPTION.draw(sheet, Lettering.CAPTION.fitted(line, room), left, baseline);
        }
    }
}
