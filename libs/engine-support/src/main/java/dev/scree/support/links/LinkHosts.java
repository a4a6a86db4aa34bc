package dev.scree.support.links;

import dev.scree.api.scene.Joint;
import dev.scree.support.joints.JointChain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Decides which links become bodies. A link without mass is only a frame: its parts go to a host that it is welded to, or,
 * between two hinges or slides, to the link beyond it. The first link is the world, and parents come before their children.
 */
final class LinkHosts {
    static final int WORLD = 0;

    private final List<Link> links;
    private final int[] tops;
    private final int[] hosts;
    private final Map<Integer, List<Integer>> members = new HashMap<>();
    private final Map<Integer, List<Integer>> hung = new HashMap<>();
    private final Set<Integer> passed = new HashSet<>();
    private final List<Link> grounded = new ArrayList<>();

    LinkHosts(List<Link> links) {
        this.links = links;
        tops = new int[links.size()];
        hosts = new int[links.size()];
        for (int at = 0; at < links.size(); at++) {
            Link link = links.get(at);
            tops[at] = link.isWelded() ? tops[link.parent()] : at;
            members.computeIfAbsent(tops[at], top -> new ArrayList<>()).add(at);
            if (tops[at] == at && link.parent() != Link.FREE) {
                hung.computeIfAbsent(tops[link.parent()], top -> new ArrayList<>())
                        .add(at);
            }
        }
        boolean weighed = links.stream().anyMatch(link -> link.massKg() > 0);
        for (int at = 1; at < links.size(); at++) {
            if (links.get(at).massKg() > 0) {
                hosts[at] = at;
            } else if (tops[at] != at) {
                hosts[at] = hosts[links.get(at).parent()];
            } else if (weighed && isBaseWithoutMass(at)) {
                grounded.add(links.get(at));
                hosts[at] = WORLD;
            } else {
                hosts[at] = weldedTo(at)
                        .filter(member -> links.get(member).massKg() > 0)
                        .findFirst()
                        .orElse(at);
            }
        }
        for (int top = 1; top < links.size(); top++) {
            if (tops[top] == top && canBePassed(top)) {
                passed.add(top);
            }
        }
        passed.stream().sorted(Comparator.reverseOrder()).forEach(top -> weldedTo(top)
                .forEach(member -> hosts[member] = hosts[hungFrom(top).get(0)]));
    }

    /** The link whose body a link is a part of. */
    int of(int link) {
        return hosts[link];
    }

    /** The bases that are taken as fixed to the world. */
    List<Link> grounded() {
        return grounded;
    }

    /** The links that move as one with a link, itself among them. */
    IntStream weldedTo(int link) {
        return members.getOrDefault(tops[link], List.of()).stream().mapToInt(Integer::intValue);
    }

    /** The links whose joints lie between a host and the one above it, from there outwards. */
    List<Integer> inbound(int host) {
        Deque<Integer> chain = new ArrayDeque<>(List.of(hosts[tops[host]] == host ? tops[host] : host));
        while (links.get(chain.getFirst()).parent() != Link.FREE
                && passed.contains(tops[links.get(chain.getFirst()).parent()])) {
            chain.addFirst(tops[links.get(chain.getFirst()).parent()]);
        }
        return List.copyOf(chain);
    }

    /** Whether no joint that moves holds a link or hangs from it. */
    boolean isLoose(int link) {
        return links.get(tops[link]).parent() == Link.FREE
                && hungFrom(tops[link]).isEmpty();
    }

    private List<Integer> hungFrom(int top) {
        return hung.getOrDefault(top, List.of());
    }

    private boolean isBare(int top) {
        return weldedTo(top)
                .mapToObj(links::get)
                .allMatch(link -> link.massKg() == 0 && link.colliders().isEmpty());
    }

    /** That is how a fixed base is written for PyBullet and for MoveIt. */
    private boolean isBaseWithoutMass(int top) {
        return links.get(top).parent() == Link.FREE
                && !hungFrom(top).isEmpty()
                && weldedTo(top).allMatch(member -> links.get(member).massKg() == 0)
                && (isBare(top)
                        || links.get(top)
                                .inertial()
                                .filter(stated -> stated.mass() == 0)
                                .isPresent());
    }

    /** Whether the joints on both sides of a bare link can be joints between its neighbours. */
    private boolean canBePassed(int top) {
        if (links.get(top).parent() == Link.FREE || hungFrom(top).size() != 1 || !isBare(top)) {
            return false;
        }
        List<Joint> joints = Stream.concat(inbound(top).stream(), hungFrom(top).stream())
                .map(links::get)
                .flatMap(link -> link.joints().stream().map(joint -> joint.toBuilder()
                        .frameB(link.pose().times(joint.frameB()))
                        .build()))
                .toList();
        return JointChain.stacksOf(joints).size() == 1;
    }
}
