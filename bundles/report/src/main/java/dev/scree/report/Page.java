package dev.scree.report;

import dev.scree.files.TextTable;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.Consumer;

/** Sections of text for a terminal, wrapped to its usual width. Control characters become spaces. */
final class Page {
    static final String INDENT = "  ";
    private static final int WIDTH = 100;

    private final PrintWriter out;
    private boolean blank = true;

    Page(PrintWriter out) {
        this.out = out;
    }

    /** Starts a section, apart from what came before. */
    void heading(String text) {
        gap();
        line("", text);
    }

    void table(TextTable table) {
        gap();
        table.print(out, INDENT);
        blank = false;
    }

    /** Prints the lead, then the text; further lines hang under the text. Long words, such as paths, stay whole. */
    void line(String lead, String text) {
        StringBuilder line = new StringBuilder(printable(lead));
        for (String word : printable(text).split(" ", -1)) {
            if (line.length() > lead.length() && line.length() + word.length() > WIDTH) {
                out.println(line.toString().stripTrailing());
                line = new StringBuilder(" ".repeat(lead.length()));
            }
            line.append(word).append(' ');
        }
        out.println(line.toString().stripTrailing());
        blank = false;
    }

    /** Lists the first of many items, and says how many more the report files hold. */
    <T> void some(List<T> items, int most, String indent, Consumer<T> print) {
        items.stream().limit(most).forEach(print);
        if (items.size() > most) {
            line(indent, "and " + (items.size() - most) + " more in the report files");
        }
    }

    private void gap() {
        if (!blank) {
            out.println();
        }
    }

    private static String printable(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }
}
