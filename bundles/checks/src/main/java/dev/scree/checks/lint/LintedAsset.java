package dev.scree.checks.lint;

import dev.scree.api.Settings;
import dev.scree.api.asset.Asset;
import dev.scree.api.scene.Body;
import dev.scree.checks.Threshold;
import dev.scree.geometry.BodyOutline;
import dev.scree.geometry.BodySize;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The asset under lint, with the measurements that several rules share. */
final class LintedAsset {
    private final Asset asset;
    private final Settings chosen;
    private final List<Part> parts = new ArrayList<>();

    /** A dynamic body that has colliders. One that a joint holds is a link, whose colliders are often only a sketch. */
    record Part(Body body, BodyOutline outline, BodySize size, boolean isLink) {
        double massKg() {
            return body.mass().orElseThrow().massKg();
        }
    }

    LintedAsset(Asset asset, Settings chosen) {
        this.asset = asset;
        this.chosen = chosen;
        Set<Integer> links = asset.scene().joints().stream()
                .flatMap(joint -> Stream.of(joint.bodyA(), joint.bodyB()))
                .collect(Collectors.toSet());
        List<Body> bodies = asset.scene().bodies();
        for (int index = 0; index < bodies.size(); index++) {
            Body body = bodies.get(index);
            if (body.motion() == Body.Motion.DYNAMIC && !body.colliders().isEmpty()) {
                parts.add(new Part(body, BodyOutline.ofColliders(body), BodySize.of(body), links.contains(index)));
            }
        }
    }

    Asset asset() {
        return asset;
    }

    List<Part> parts() {
        return parts;
    }

    double limit(Threshold threshold) {
        return threshold.in(chosen);
    }
}
