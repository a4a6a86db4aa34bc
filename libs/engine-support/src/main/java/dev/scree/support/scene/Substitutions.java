package dev.scree.support.scene;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Collects what was approximated, each thing once however many colliders it touched. */
public final class Substitutions {
    private final Map<String, List<String>> pathsBySentence = new LinkedHashMap<>();

    public void add(String sentence) {
        pathsBySentence.computeIfAbsent(sentence, key -> new ArrayList<>());
    }

    public void add(String sentence, String path) {
        pathsBySentence.computeIfAbsent(sentence, key -> new ArrayList<>()).add(path);
    }

    public List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        pathsBySentence.forEach((sentence, paths) -> {
            String more = paths.size() > 1 ? " and " + (paths.size() - 1) + " more" : "";
            sentences.add(paths.isEmpty() ? sentence : paths.get(0) + more + ": " + sentence);
        });
        return sentences;
    }
}
