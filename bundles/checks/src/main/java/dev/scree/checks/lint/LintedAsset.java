package dev.scree.checks.lint;

import dev.scree.api.Settings;
import dev.scree.api.asset.Asset;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.Joint;
import dev.scree.checks.Threshold;
import dev.scree.geometry.BodyOutline;
import dev.scree.geometry.BodySize;
import dev.scree.support.joints.Kinematics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The asset under lint, with the measurements that several rules share. */
final class LintedAsset {
    private final Asset asset;
    private final Settings chosen;
    private final Runnable sign;
    private final Set<String> links;
    private final Map<Body, List<Body>> welded = new HashMap<>();
    private final List<Part> parts = new ArrayList<>();

    /** A dynamic body that has colliders. One that a joint holds is a link, whose colliders are often only a sketch. */
    record Part(Body body, BodyOutline outline, BodySize size, boolean isLink) {
        double massKg() {
            return body.mass().orElseThrow().massKg();
        }
    }

    LintedAsset(Asset asset, Settings chosen, Runnable sign) {
        this.sign = sign;
        this.asset = asset;
        this.chosen = chosen;
        List<Body> bodies = asset.scene().bodies();
        links = asset.scene().joints().stream()
                .flatMap(joint -> Stream.of(joint.bodyA(), joint.bodyB()))
                .filter(index -> index != Joint.WORLD)
                .map(index -> bodies.get(index).path())
                .collect(Collectors.toSet());
        int[] groups = Kinematics.rigidGroups(asset.scene());
        IntStream.range(0, groups.length)
                .filter(index -> groups[index] != Joint.WORLD)
                .boxed()
                .collect(Collectors.groupingBy(
                        index -> groups[index], Collectors.mapping(bodies::get, Collectors.toList())))
                .values()
                .forEach(group -> group.forEach(body -> welded.put(body, group)));
        for (Body body : bodies) {
            if (body.motion() == Body.Motion.DYNAMIC && !body.colliders().isEmpty()) {
                parts.add(new Part(body, BodyOutline.ofColliders(body), BodySize.of(body), isLink(body)));
            }
        }
    }

    Asset asset() {
        return asset;
    }

    List<Part> parts() {
        return parts;
    }

    boolean isLink(Body body) {
        return links.contains(body.path());
    }

    /** A dynamic body and those that are welded to it; none if it is welded to the world. */
    List<Body> weldedTo(Body body) {
        return welded.getOrDefault(body, List.of());
    }

    double limit(Threshold threshold) {
        return threshold.in(chosen);
    }

    /** Shows that a long rule is getting on, so that the job does not count as stalled. */
    void keepAlive() {
        sign.run();
    }
}
