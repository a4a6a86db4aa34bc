package dev.scree.usd.layer;

import dev.scree.usd.layer.crate.CrateReader;
import dev.scree.usd.layer.text.TextReader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** What a file holds, judged by its first bytes and never by its name. */
enum Encoding {
    TEXT,
    CRATE,
    PACKAGE,
    LFS_POINTER,
    UTF16,
    EMPTY,
    OTHER;

    static final int HEAD_BYTES = 32;

    private static final String UTF8_MARK = "\u00EF\u00BB\u00BF";

    static Encoding of(ByteBuffer content) {
        byte[] bytes = new byte[Math.min(HEAD_BYTES, content.limit())];
        content.get(0, bytes);
        String head = new String(bytes, StandardCharsets.ISO_8859_1);
        if (head.startsWith("#usda") || head.startsWith(UTF8_MARK + "#usda")) {
            return TEXT;
        }
        if (head.startsWith("PXR-USDC")) {
            return CRATE;
        }
        if (head.startsWith("PK\3\4") || head.startsWith("PK\5\6")) {
            return PACKAGE;
        }
        if (head.startsWith("version https://git-lfs")) {
            return LFS_POINTER;
        }
        if (head.startsWith("\u00FF\u00FE") || head.startsWith("\u00FE\u00FF")) {
            return UTF16;
        }
        return head.isBlank() && content.limit() <= HEAD_BYTES ? EMPTY : OTHER;
    }

    Layer decode(LayerId id, ByteBuffer content) {
        return switch (this) {
            case TEXT -> TextReader.read(id, content);
            case CRATE -> CrateReader.read(id, content);
            case LFS_POINTER ->
                throw id.error(
                        "", "this is a Git LFS pointer, not the asset itself", "Run git lfs pull in its repository");
            case UTF16 -> throw id.error("", "this is UTF-16 text, and usda must be UTF-8", "Save it as UTF-8");
            case EMPTY -> throw id.error("", "the file is empty", "Export or copy it again");
            case PACKAGE, OTHER ->
                throw id.error(
                        "",
                        "this is not a USD layer: it starts with neither #usda nor PXR-USDC",
                        "Give a usda, usdc or usdz file");
        };
    }
}
