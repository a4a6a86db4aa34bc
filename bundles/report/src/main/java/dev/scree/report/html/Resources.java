package dev.scree.report.html;

import dev.scree.web.WebFiles;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The page's template, style and scripts. */
final class Resources {
    private static final String ENTRY = "page/main.js";
    private static final List<String> STYLE_SHEETS = List.of("web/theme.css", "report.css", "matrix.css", "player.css");
    private static final Map<String, String> ALIASES = Map.of("three", WebFiles.THREE);
    private static final Pattern IMPORT = Pattern.compile("from ?[\"'](three|(?:\\.|three|web)/[\\w.]+\\.js)[\"']");

    private Resources() {}

    static String text(String name) {
        return WebFiles.text(Resources.class, name);
    }

    static String style() {
        return STYLE_SHEETS.stream().map(Resources::text).collect(Collectors.joining("\n"));
    }

    /** Every module that the page imports, as a data URL: a page opened from a file may not load modules beside it. */
    static Map<String, Object> importMap() {
        Map<String, String> urls = new TreeMap<>();
        Deque<String> wanted = new ArrayDeque<>(List.of(ENTRY));
        while (!wanted.isEmpty()) {
            urls.computeIfAbsent(wanted.remove(), name -> dataUrl(ALIASES.getOrDefault(name, name), wanted));
        }
        return Map.of("imports", urls);
    }

    /** A data URL has no folder, so relative imports become names in the map. */
    private static String dataUrl(String resource, Deque<String> wanted) {
        String folder = resource.substring(0, resource.indexOf('/'));
        String source = IMPORT.matcher(text(resource)).replaceAll(found -> {
            String name = found.group(1).replaceFirst("^\\.", folder);
            wanted.add(name);
            return "from \"" + name + "\"";
        });
        return "data:text/javascript;base64,"
                + Base64.getEncoder().encodeToString(source.getBytes(StandardCharsets.UTF_8));
    }
}
