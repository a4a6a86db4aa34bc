package dev.scree.studio;

import dev.scree.files.JsonWriter;
import dev.scree.files.UserFiles;
import dev.scree.studio.http.Refusal;
import dev.scree.studio.http.Reply;
import dev.scree.studio.http.Route;
import dev.scree.web.WebFiles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Serves the page, its scripts and its style. */
final class PageRoutes {
    private static final String IMPORTS = JsonWriter.line(
            Map.of("imports", Map.of("three", "/" + WebFiles.THREE, "three/", "/three/", "web/", "/web/")));
    private static final String POLICY = "default-src 'none'; script-src 'self' 'sha256-" + sha256(IMPORTS)
            + "'; style-src 'self'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
    private static final Pattern FILE_NAME = Pattern.compile("[\\w.]+\\.(?:js|css)");

    private PageRoutes() {}

    static List<Route> routes() {
        return List.of(Route.get("/", request -> page()), folder("page/"), folder("web/"), folder("three/"));
    }

    private static Reply page() {
        return Reply.text("html", WebFiles.text(PageRoutes.class, "studio.html").replace("{{imports}}", IMPORTS))
                .allowing(POLICY);
    }

    private static Route folder(String folder) {
        return Route.open("/" + folder + "*", request -> Optional.of(request.rest())
                .filter(FILE_NAME.asMatchPredicate())
                .flatMap(name -> WebFiles.find(PageRoutes.class, folder + name))
                .map(text -> Reply.text(UserFiles.extension(Path.of(request.rest())), text))
                .orElseThrow(Refusal::notFound));
    }

    private static String sha256(String text) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
