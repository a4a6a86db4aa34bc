package dev.scree.support.links;

import dev.scree.api.asset.Asset;
import dev.scree.api.asset.AssetMender;
import dev.scree.api.asset.Finding;
import dev.scree.api.math.Pose;
import dev.scree.api.scene.Body;
import dev.scree.api.scene.BodyPair;
import dev.scree.api.scene.Collider;
import dev.scree.api.scene.Joint;
import dev.scree.api.scene.Scene;
import dev.scree.api.scene.Visual;
import dev.scree.geometry.Scenery;
import dev.scree.support.joints.Forest;
import dev.scree.support.joints.JointTree;
import dev.scree.support.joints.Kinematics;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A file's links as bodies and joints, with the findings that the formats share. The first link is the world. */
public final class LinkTree {
    public static final int MOST_LINKS = 5000;
    public static final String LIMITS = "JT.LIMITS";
    public static final String WINDING = "VG.029";
    public static final String MASS_POSITIVE = "RB.011";
    static final String MASS_GIVEN = "RB.007";
    static final String INERTIA = "RB.008";
    private static final String HAS_BODY = "RB.001";
    private static final String HAS_COLLIDER = "RB.013";

    private final List<Link> links;
    private final LinkHosts hosts;
    private final LinkMasses masses;
    private final List<Finding> findings = new ArrayList<>();
    private final Map<Integer, List<Integer>> guests = new TreeMap<>();
    private final Map<Integer, Integer> indices = new HashMap<>();
    private final List<Body> bodies = new ArrayList<>();

    public LinkTree(List<Link> links) {
        this.links = links;
        hosts = new LinkHosts(links);
        masses = new LinkMasses(links, findings);
        IntStream.range(0, links.size())
                .forEach(link -> guests.computeIfAbsent(hosts.of(link), host -> new ArrayList<>())
                        .add(link));
        guests.keySet().stream().filter(host -> host != LinkHosts.WORLD).forEach(this::addBody);
        addBody(LinkHosts.WORLD);
    }

    public static Finding.Builder finding(boolean grave, String rule, String prim, String cause, String fix) {
        return Finding.builder(rule, grave ? Finding.Severity.ERROR : Finding.Severity.WARNING, prim, cause, fix);
    }

    /** The path of the body that a link is, or is a part of. */
    public String bodyPath(int link) {
        return links.get(hosts.of(link)).name();
    }

    /** The path of a link's collider or visual. */
    public String partPath(int link, String part) {
        String name = links.get(link).name();
        String own = part.startsWith(name + "/") ? part : name + "/" + part;
        return hosts.of(link) == link ? own : bodyPath(link) + "/" + own;
    }

    /** A joint between two links, with both frames in the world's. Empty if they are one body, or neither moves. */
    public Optional<Joint> between(int linkA, int linkB, Joint joint) {
        int a = sideOf(linkA);
        int b = sideOf(linkB);
        return a == b
                ? Optional.empty()
                : Optional.of(joint.toBuilder()
                        .bodyA(a)
                        .bodyB(b)
                        .frameA(Kinematics.poseOf(bodies, a).inverse().times(joint.frameA()))
                        .frameB(Kinematics.poseOf(bodies, b).inverse().times(joint.frameB()))
                        .build());
    }

    /** The scene, given which pairs of links can touch. */
    public Scene.Builder scene(BiPredicate<Integer, Integer> touch) {
        Set<BodyPair> apart = new LinkedHashSet<>();
        List<Integer> solid = guests.keySet().stream()
                .filter(host -> !collidersOf(host).isEmpty())
                .toList();
        for (int first : solid) {
            for (int second : solid) {
                if (first < second
                        && collidersOf(first).stream()
                                .noneMatch(a -> collidersOf(second).stream().anyMatch(b -> touch.test(a, b)))) {
                    apart.add(new BodyPair(indexOf(first), indexOf(second)));
                }
            }
        }
        Scene.Builder scene = Scene.builder().bodies(bodies).filteredPairs(apart);
        guests.keySet().stream()
                .filter(host -> host != LinkHosts.WORLD)
                .flatMap(this::jointsAbove)
                .forEach(joint -> {
                    boolean solids = joint.bodyA() != Joint.WORLD
                            && IntStream.of(joint.bodyA(), joint.bodyB())
                                    .noneMatch(
                                            side -> bodies.get(side).colliders().isEmpty());
                    scene.joint(joint.toBuilder()
                            .collides(solids && !apart.contains(new BodyPair(joint.bodyA(), joint.bodyB())))
                            .build());
                });
        return scene;
    }

    /** The asset of that scene, with these findings and rules beside the shared ones. */
    public Asset.Builder asset(Path file, Scene scene, Collection<String> ownRules, List<Finding> ownFindings) {
        Asset.Builder asset = Asset.builder(file, scene)
                .rules(List.of(HAS_BODY, MASS_GIVEN, INERTIA, MASS_POSITIVE, HAS_COLLIDER))
                .findings(Stream.concat(findings.stream(), ownFindings.stream()).toList())
                .computedInertias(masses.computed());
        ownRules.forEach(asset::rule);
        hosts.grounded()
                .forEach(base -> asset.warning(
                        "The base " + base.name() + " has no mass, so it is fixed to the world, as in PyBullet."));
        List<Body> moving = bodies.stream()
                .filter(body -> body.motion() == Body.Motion.DYNAMIC)
                .toList();
        if (moving.isEmpty()) {
            asset.finding(finding(
                            !Scenery.isWorld(scene),
                            HAS_BODY,
                            "",
                            "Nothing in the file can move.",
                            "Give what should move a mass, and in MJCF a joint or a freejoint.")
                    .build());
        }
        Forest forest = new Forest(scene);
        Set<String> articulated = new HashSet<>();
        for (int index = 0; index < moving.size(); index++) {
            Body body = moving.get(index);
            JointTree tree = forest.treeOf(index);
            if (tree.isJointed()) {
                articulated.add(body.path());
            }
            if (body.colliders().isEmpty()
                    && (!tree.isJointed() || !body.visuals().isEmpty())) {
                boolean bare = tree.nodes().stream()
                        .allMatch(node -> node.body() == Joint.WORLD
                                || bodies.get(node.body()).colliders().isEmpty());
                boolean falls = bare && forest.floats(tree);
                asset.finding(finding(
                                falls,
                                HAS_COLLIDER,
                                body.path(),
                                "The body has no collider, so it "
                                        + (falls ? "falls through everything." : "touches nothing."),
                                "Give it a <collision> in URDF, or a geom that collides in MJCF."
                                        + (bare && !body.visuals().isEmpty() ? AssetMender.OFFER : ""))
                        .effect(Finding.Effect.CONTACT)
                        .build());
            }
        }
        return asset.articulated(articulated);
    }

    /** Those of a host's links that have colliders. */
    private List<Integer> collidersOf(int host) {
        return guests.getOrDefault(host, List.of()).stream()
                .filter(link -> !links.get(link).colliders().isEmpty())
                .toList();
    }

    private int indexOf(int host) {
        return Objects.requireNonNull(indices.get(host));
    }

    private int sideOf(int link) {
        return hosts.of(link) == LinkHosts.WORLD ? Joint.WORLD : indexOf(hosts.of(link));
    }

    private void addBody(int host) {
        Link own = links.get(host);
        List<Collider> colliders = new ArrayList<>();
        List<Visual> visuals = new ArrayList<>();
        for (int guest : guests.getOrDefault(host, List.of())) {
            Link link = links.get(guest);
            Pose within = guest == host ? Pose.IDENTITY : own.pose().inverse().times(link.pose());
            link.colliders()
                    .forEach(part -> colliders.add(Collider.builder(partPath(guest, part.path()), part.shape())
                            .pose(within.times(part.pose()))
                            .material(part.material())
                            .build()));
            link.visuals()
                    .forEach(part -> visuals.add(Visual.builder(partPath(guest, part.path()), part.mesh())
                            .pose(within.times(part.pose()))
                            .scale(part.scale())
                            .color(part.color())
                            .exact(part.exact().orElse(null))
                            .build()));
            if (guest != host
                    && link.inertial().filter(stated -> stated.mass() < 0).isPresent()) {
                findings.add(finding(
                                true,
                                MASS_POSITIVE,
                                link.name(),
                                "Its mass is negative, so it is taken to have none.",
                                "Give it a positive mass, or remove its <inertial>.")
                        .build());
            }
        }
        boolean fixed = host == LinkHosts.WORLD;
        Body.Builder body = Body.builder(own.name(), fixed ? Body.Motion.STATIC : Body.Motion.DYNAMIC)
                .pose(own.pose())
                .colliders(colliders)
                .visuals(visuals);
        if (!fixed) {
            body.mass(masses.of(own, colliders, !visuals.isEmpty(), holdOf(host)));
        }
        if (!fixed || !colliders.isEmpty() || !visuals.isEmpty()) {
            indices.put(host, bodies.size());
            bodies.add(body.build());
        }
    }

    private LinkMasses.Hold holdOf(int host) {
        if (hosts.weldedTo(host)
                .anyMatch(other -> hosts.of(other) == LinkHosts.WORLD
                        || links.get(other).massKg() > links.get(host).massKg())) {
            return LinkMasses.Hold.CARRIED;
        }
        return hosts.isLoose(host) ? LinkMasses.Hold.LOOSE : LinkMasses.Hold.JOINTED;
    }

    private Stream<Joint> jointsAbove(int host) {
        List<Integer> chain = hosts.inbound(host);
        int parent = links.get(chain.get(0)).parent();
        return parent == Link.FREE
                ? Stream.empty()
                : chain.stream().map(links::get).flatMap(link -> (link.joints().isEmpty()
                                ? List.of(Link.joint(link.name() + ":weld", Joint.Type.FIXED)
                                        .build())
                                : link.joints())
                        .stream()
                                .flatMap(joint -> between(
                                        parent,
                                        host,
                                        joint.toBuilder()
                                                .frameA(link.pose().times(joint.frameA()))
                                                .frameB(link.pose().times(joint.frameB()))
                                                .build())
                                        .stream()));
    }
}
