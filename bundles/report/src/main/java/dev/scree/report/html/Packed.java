package dev.scree.report.html;

import dev.scree.files.WholeFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** Data that the page unpacks when it is first needed: gzipped, then in base64, which holds no markup. */
final class Packed {
    private static final int BUFFER_BYTES = 1 << 14;

    private Packed() {}

    /** Streams a block that the page finds by its name. */
    static void block(String name, WholeFile.Content<OutputStream> content, OutputStream page) throws IOException {
        between("<script type=\"application/gzip\" id=\"" + name + "\">", content, "</script>\n", page);
    }

    /** Streams a script that hands the data to the page that runs it. */
    static void script(WholeFile.Content<OutputStream> content, OutputStream file) throws IOException {
        between("document.currentScript.dataset.packed = \"", content, "\";\n", file);
    }

    private static void between(
            String opening, WholeFile.Content<OutputStream> content, String closing, OutputStream target)
            throws IOException {
        target.write(opening.getBytes(StandardCharsets.UTF_8));
        try (OutputStream packed = new QuickGzip(Base64.getEncoder().wrap(new KeptOpen(target)))) {
            content.writeTo(packed);
        }
        target.write(closing.getBytes(StandardCharsets.UTF_8));
    }

    /** Poses hardly shrink with more effort. */
    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream target) throws IOException {
            super(target, BUFFER_BYTES);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }

    /** Base64 writes its last characters only when it is closed. */
    private static final class KeptOpen extends OutputStream {
        private final OutputStream target;

        KeptOpen(OutputStream target) {
            this.target = target;
        }

        @Override
        public void write(int value) throws IOException {
            target.write(value);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            target.write(bytes, offset, length);
        }
    }
}
