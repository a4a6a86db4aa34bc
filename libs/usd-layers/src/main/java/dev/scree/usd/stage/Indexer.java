package dev.scree.usd.stage;

import dev.scree.api.InputException;
import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.UsdPath;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Completes the graph of one prim: it follows every arc, and those that they lead to.
 *
 * <p>An arc to a prim that is no root prim also brings the arcs of that prim's ancestors. An inner indexer gathers those
 * level by level, and leaves all variants to the outermost one, which alone sees every selection.
 */
final class Indexer {
    private final Composer composer;
    private final Node root;
    private final @Nullable Frame frame;
    private final PriorityQueue<Task> tasks = new PriorityQueue<>(1);
    private final List<Runnable> finalChecks;
    private final VariantArcs variants = new VariantArcs(this);
    private int taskCount;
    private int nodeCount;

    /** The order of work. It decides where a class that is reached twice gets its one node. */
    private enum Step {
        REFERENCES,
        PAYLOADS,
        INHERITS,
        SPECIALIZES,
        IMPLIED_CLASSES
    }

    private record Task(Step step, int rank, Node node) implements Comparable<Task> {
        @Override
        public int compareTo(Task other) {
            int order = step != other.step ? step.compareTo(other.step) : Integer.compare(rank, other.rank);
            if (order != 0 || node.equals(other.node)) {
                return order;
            }
            return StrengthOrder.comesBefore(node, other.node) ? -1 : 1;
        }
    }

    /** Says that this graph is on its way to {@code wanted}, which will hang from {@code parent} in the outer graph. */
    private record Frame(Indexer outer, Node parent, UsdPath wanted, boolean once, int depth) {}

    /**
     * An arc to add.
     *
     * @param origin the class node that it repeats
     * @param age how many levels above the prim it is authored
     * @param once whether to leave it out if the graph has its site already
     */
    record Request(
            Node parent,
            LayerStack stack,
            UsdPath path,
            Node.Link link,
            @Nullable Node origin,
            int age,
            boolean once) {}

    private Indexer(Composer composer, Node root, @Nullable Frame frame) {
        this.composer = composer;
        this.root = root;
        this.frame = frame;
        // What an ancestor's arc brings may well lack this prim, so only arcs on the prim itself are checked.
        finalChecks = frame != null && frame.wanted.equals(root.path()) ? frame.outer.finalChecks : new ArrayList<>();
    }

    /** The graph of a child of the prim whose graph is given. */
    static Node child(Composer composer, Node parent, boolean isInstance, String name) {
        Indexer indexer = new Indexer(composer, descend(composer, parent, isInstance, name), null);
        indexer.run();
        indexer.finalChecks.forEach(Runnable::run);
        indexer.root.prune();
        return indexer.root;
    }

    Composer composer() {
        return composer;
    }

    boolean isOutermost() {
        return frame == null;
    }

    Node root() {
        return root;
    }

    /** Runs a check once the variants are in, since a prim may exist only within one. */
    void checkLast(Runnable check) {
        finalChecks.add(check);
    }

    /** Adds an arc with all that follows from it; null if it was left out. */
    @Nullable
    Node add(Request request) {
        if (request.link.arc() != Arc.VARIANT) {
            refuseCycle(request);
        }
        boolean once = request.once || (frame != null && frame.once);
        if (once && holds(request.stack, request.path)) {
            return null;
        }
        UsdPath start = request.path;
        while (start.kind() == UsdPath.Kind.PRIM && start.depth() > 1) {
            start = start.parent();
        }
        boolean withAncestors = !start.equals(request.path);
        Node node = withAncestors ? gather(request, start, once) : Node.at(request.stack, request.path);
        attach(request, node);
        if (!withAncestors) {
            schedule(node);
        } else if (frame == null) {
            node.walk(variants::collectWithAncestors);
        }
        return node;
    }

    /** Adds a node that says nothing, but lets a class arc travel on to stronger layer stacks. */
    Node addMuted(Request request) {
        Node node = Node.at(request.stack, request.path);
        node.mute();
        attach(request, node);
        return node;
    }

    private static Node descend(Composer composer, Node parent, boolean isInstance, String name) {
        return parent.descend(name, isInstance ? Instancing::isShared : node -> true, composer.budget());
    }

    private Node run() {
        root.walk(node -> {
            nodeCount++;
            schedule(node);
        });
        do {
            for (Task task = tasks.poll(); task != null; task = tasks.poll()) {
                switch (task.step) {
                    case REFERENCES -> ReferenceArcs.add(this, task.node, Arc.REFERENCE, PrimSpec::references);
                    case PAYLOADS -> ReferenceArcs.add(this, task.node, Arc.PAYLOAD, PrimSpec::payloads);
                    case INHERITS -> ClassArcs.add(this, task.node, Arc.INHERIT, PrimSpec::inherits);
                    case IMPLIED_CLASSES -> ClassArcs.imply(this, task.node);
                    case SPECIALIZES -> ClassArcs.add(this, task.node, Arc.SPECIALIZE, PrimSpec::specializes);
                }
            }
        } while (variants.selectNext());
        return root;
    }

    private void schedule(Node node) {
        scheduleIfAuthored(node, Fields.REFERENCES, Step.REFERENCES);
        scheduleIfAuthored(node, Fields.PAYLOAD, Step.PAYLOADS);
        scheduleIfAuthored(node, Fields.INHERITS, Step.INHERITS);
        scheduleIfAuthored(node, Fields.SPECIALIZES, Step.SPECIALIZES);
        if (frame == null) {
            variants.collect(node);
        }
    }

    private void scheduleIfAuthored(Node node, String field, Step step) {
        if (Opinion.strongest(node.opinions(), field) != null) {
            tasks.add(new Task(step, taskCount++, node));
        }
    }

    private void attach(Request request, Node node) {
        composer.budget().made(node);
        composer.budget().visited(nodeCount);
        node.walk(added -> nodeCount++);
        node.attach(request.parent, request.link, request.origin, request.age);
        int depth = depthOf(node);
        if (nodeCount > Budget.MAX_ARCS_PER_PRIM || depth > Budget.MAX_ARC_DEPTH) {
            throw tooManyArcs();
        }
        Node start = ClassArcs.startOfImplied(node);
        if (start != null
                && tasks.stream().noneMatch(task -> task.step == Step.IMPLIED_CLASSES && task.node.equals(start))) {
            tasks.add(new Task(Step.IMPLIED_CLASSES, -depthOf(start), start));
        }
    }

    private int depthOf(Node node) {
        int depth = frame == null ? 0 : frame.depth;
        for (Node above = node.parent(); above != null; above = above.parent()) {
            depth++;
        }
        return depth;
    }

    private InputException tooManyArcs() {
        return frame != null
                ? frame.outer.tooManyArcs()
                : composer.budget()
                        .passed(
                                "prim " + root.path(),
                                "its arcs pass the limit of " + Budget.MAX_ARCS_PER_PRIM + " in all or "
                                        + Budget.MAX_ARC_DEPTH + " deep");
    }

    /** The graph of a prim below {@code start}, without variants. */
    private Node gather(Request request, UsdPath start, boolean once) {
        Frame inner = new Frame(this, request.parent, request.path, once, depthOf(request.parent) + 1);
        if (inner.depth > Budget.MAX_ARC_DEPTH) {
            throw tooManyArcs();
        }
        Deque<String> names = new ArrayDeque<>();
        for (UsdPath below = request.path; !below.equals(start); below = below.parent()) {
            names.push(below.name());
        }
        Node graph = new Indexer(composer, Node.at(request.stack, start), inner).run();
        for (String name : names) {
            boolean isInstance = !Instancing.key(StrengthOrder.opinions(graph, composer.budget()))
                    .isEmpty();
            graph = new Indexer(composer, descend(composer, graph, isInstance, name), inner).run();
        }
        return graph;
    }

    private boolean holds(LayerStack stack, UsdPath path) {
        composer.budget().visited(nodeCount);
        return holds(root, stack, path) || (frame != null && frame.outer.holds(stack, inOuterGraph(frame, path)));
    }

    private static boolean holds(Node node, LayerStack stack, UsdPath path) {
        return (!node.isMuted() && node.isAt(stack, path))
                || node.children().stream().anyMatch(child -> holds(child, stack, path));
    }

    private UsdPath inOuterGraph(Frame around, UsdPath path) {
        return around.wanted.replacePrefix(root.path(), path);
    }

    private void refuseCycle(Request request) {
        if (leadsBack(request.parent, request.stack, request.path)) {
            List<Node> chain = trail(request.parent);
            throw chain.get(0)
                    .stack()
                    .id()
                    .error(
                            "prim " + chain.get(0).path(),
                            "its arcs form a cycle: "
                                    + chain.stream().map(Node::toString).collect(Collectors.joining(" -> ")) + " -> "
                                    + Node.at(request.stack, request.path),
                            "Remove the last " + request.link.arc().word() + " arc, or another of them");
        }
    }

    private boolean leadsBack(Node from, LayerStack stack, UsdPath path) {
        for (Node node = from; node != null; node = node.parent()) {
            if (node.stack().equals(stack) && (node.path().startsWith(path) || path.startsWith(node.path()))) {
                return true;
            }
        }
        return frame != null && frame.outer.leadsBack(frame.parent, stack, inOuterGraph(frame, path));
    }

    private List<Node> trail(Node last) {
        List<Node> trail = frame == null ? new ArrayList<>() : frame.outer.trail(frame.parent);
        trail.addAll(StrengthOrder.chain(last, Node::parent));
        return trail;
    }
}
