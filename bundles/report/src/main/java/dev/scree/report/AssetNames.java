package dev.scree.report;

import dev.scree.api.check.Result;
import java.util.Arrays;
import java.util.List;

/** Names assets without the folder that they all share. */
public final class AssetNames {
    private final String folder;

    public AssetNames(List<Result> results) {
        String shared = results.stream()
                .map(Result::asset)
                .filter(asset -> !asset.isEmpty())
                .reduce(AssetNames::commonStart)
                .orElse("");
        folder = shared.substring(0, Math.max(shared.lastIndexOf('/'), shared.lastIndexOf('\\')) + 1);
    }

    private static String commonStart(String first, String second) {
        int mismatch = Arrays.mismatch(first.toCharArray(), second.toCharArray());
        return mismatch < 0 ? first : first.substring(0, mismatch);
    }

    public String of(String asset) {
        return asset.startsWith(folder) ? asset.substring(folder.length()) : asset;
    }

    /** The asset, if there is one, and the suite. */
    String of(Trial trial) {
        return Wording.join(", ", of(trial.asset()), trial.suite());
    }
}
