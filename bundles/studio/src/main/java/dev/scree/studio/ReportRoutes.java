package dev.scree.studio;

import dev.scree.api.InputException;
import dev.scree.files.JsonReader;
import dev.scree.files.JsonValue;
import dev.scree.studio.http.Refusal;
import dev.scree.studio.http.Reply;
import dev.scree.studio.http.Request;
import dev.scree.studio.http.Route;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;

/** Lists and serves the reports under one folder. */
final class ReportRoutes {
    /** A report is a file from anywhere, so it runs as a foreign page: it cannot drive the studio or read other files. */
    private static final String POLICY =
            "sandbox allow-scripts allow-downloads; default-src 'none'; script-src 'self' 'unsafe-inline' data:;"
                    + " style-src 'unsafe-inline'; img-src 'self' data:; media-src 'self'; form-action 'none'; frame-ancestors 'none'";

    private static final int MOST_LISTED = 200;
    private static final int LARGEST_SUMMARY_MEGABYTES = 2;

    private final ReportFolder folder;
    /** A report loads its replays as scripts, which any site may do that knows their address. */
    private final String secretPrefix = "/reports/" + UUID.randomUUID() + "/";

    ReportRoutes(Path folder) {
        this.folder = new ReportFolder(folder);
    }

    List<Route> routes() {
        return List.of(
                Route.get("/api/reports", request -> list()),
                Route.open(secretPrefix + "*", this::serve),
                Route.open("/reports/*", request -> {
                    throw gone();
                }));
    }

    private Reply serve(Request request) {
        try {
            return Reply.file(folder.find(request.rest()).orElseThrow(ReportRoutes::gone))
                    .allowing(POLICY);
        } catch (IOException unreadable) {
            throw gone();
        }
    }

    private static Refusal gone() {
        return new Refusal(
                HttpURLConnection.HTTP_NOT_FOUND,
                "This report has been moved or deleted, or the studio has started anew. Choose it from the studio's list again.");
    }

    private Reply list() {
        List<ReportFolder.Page> pages = folder.pages();
        return Reply.json(Map.of(
                "folder",
                folder.path(),
                "found",
                pages.size(),
                "reports",
                pages.stream().limit(MOST_LISTED).map(this::describe).toList()));
    }

    private Map<String, Object> describe(ReportFolder.Page page) {
        String escaped = URLEncoder.encode(page.path(), StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
        Map<String, Object> json = new TreeMap<>(Map.of(
                "path",
                page.path(),
                "url",
                secretPrefix + escaped,
                "modified",
                page.modified().toString()));
        folder.find(page.path().replaceFirst("\\.\\w+$", ".json"))
                .map(ReportRoutes::summary)
                .ifPresent(json::putAll);
        return json;
    }

    /** Empty if the results are large or damaged: the report is listed all the same. */
    private static Map<String, Object> summary(Path results) {
        try {
            JsonValue report = JsonReader.read(results, LARGEST_SUMMARY_MEGABYTES);
            return Map.of(
                    "title",
                    report.get("title").text(),
                    "counts",
                    report.get("results").items().stream()
                            .collect(Collectors.groupingBy(
                                    result -> result.get("status").text(), Collectors.counting())));
        } catch (InputException unusable) {
            return Map.of();
        }
    }
}
