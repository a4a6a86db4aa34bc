package dev.scree.usd.stage;

import dev.scree.api.InputException;
import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.UsdPath;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Completes the graph of one prim: it follows every arc, and those that they lead to.
 *
 * <p>An arc to a prim that is no root prim also brings the arcs of that prim's ancestors. An inner indexer gathers those
 * level by level, and leaves variants and specializes to the outermost one, which alone sees the whole graph.
 */
final class Indexer {
    private final Composer composer;
    private final Node root;
    private final @Nullable Frame frame;
    private final List<Task> tasks = new ArrayList<>(0);
    private final List<Runnable> finalChecks;
    private final VariantArcs variants = new VariantArcs(this);
    private int nodeCount;
    private long nextRank;

    /** The order of work. It decides where a class that is reached twice gets its one node. */
    private enum Step {
        RELOCATES,
        IMPLIED_RELOCATES,
        REFERENCES,
        PAYLOADS,
        INHERITS,
        SPECIALIZES,
        STAND_INS,
        IMPLIED_CLASSES
    }

    private record Task(Step step, Node node) {
        /** Classes are implied from the leaves up, and otherwise from strong to weak. */
        boolean precedes(Task other) {
            if (step != other.step) {
                return step.compareTo(other.step) < 0;
            }
            if (step != Step.IMPLIED_CLASSES) {
                return node.rank() < other.node.rank();
            }
            boolean above =
                    node.parent() != null && StrengthOrder.chain(other.node).contains(node);
            boolean below =
                    other.node.parent() != null && StrengthOrder.chain(node).contains(other.node);
            return below || (!above && StrengthOrder.compare(node, other.node) < 0);
        }
    }

    /** Says that this graph is on its way to what {@code request} asks of the outer one. */
    private record Frame(Indexer outer, Request request, boolean once, int depth) {}

    /**
     * An arc to add.
     *
     * @param origin the node that it repeats
     * @param once whether to leave it out if the graph has its site already
     */
    record Request(Node parent, LayerStack stack, UsdPath path, Node.Link link, @Nullable Node origin, boolean once) {}

    private Indexer(Composer composer, Node root, @Nullable Frame frame) {
        this.composer = composer;
        this.root = root;
        this.frame = frame;
        // What an ancestor's arc brings may well lack this prim, so only arcs on the prim itself are checked.
        finalChecks =
                frame != null && frame.request.path.equals(root.path()) ? frame.outer.finalChecks : new ArrayList<>();
    }

    /** The graph of a child of the prim whose graph is given. */
    static Node child(Composer composer, Node parent, boolean isInstance, String name) {
        Indexer indexer = new Indexer(composer, descend(composer, parent, isInstance, name), null);
        indexer.root.walk(node -> node.rank(indexer.nextRank++));
        indexer.run();
        indexer.finalChecks.forEach(Runnable::run);
        Pruning.prune(indexer.root);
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

    /** The arc that leads to a node, or that will once this graph has joined the outer one. */
    Arc arcTo(Node node) {
        return node.parent() == null && frame != null ? frame.request.link.arc() : node.arc();
    }

    /** Runs a check once the variants are in, since a prim may exist only within one. */
    void checkLast(Runnable check) {
        finalChecks.add(check);
    }

    /** Adds an arc with all that follows from it; null if it was left out. */
    @Nullable
    Node add(Request request) {
        boolean once = request.once || (frame != null && frame.once);
        if (!admits(request, once)) {
            return null;
        }
        UsdPath start = request.path;
        while (start.kind() == UsdPath.Kind.PRIM && start.depth() > 1) {
            start = start.parent();
        }
        boolean withAncestors = !start.equals(request.path);
        Node node = withAncestors ? gather(request, start, once) : ranked(request.stack, request.path);
        attach(request, node);
        if (frame == null && SpecializeArcs.isStandIn(node)) {
            node.takeAgeOf(node.origin());
        }
        implyClassesAbove(node);
        if (!withAncestors) {
            schedule(node);
            return node;
        }
        implyRelocatesBelow(node);
        if (frame == null) {
            enqueue(Step.STAND_INS, node);
            node.walk(variants::collectWithAncestors);
        }
        return node;
    }

    /** Adds a node that only marks a place; null if it was left out. */
    @Nullable
    Node addMuted(Request request) {
        if (!admits(request, frame != null && frame.once)) {
            return null;
        }
        Node node = ranked(request.stack, request.path);
        node.muteWholly();
        attach(request, node);
        return node;
    }

    void implyClassesAbove(Node added) {
        Node start = ClassArcs.startOfImplied(added);
        if (start != null) {
            implyClassesOf(start);
        }
    }

    void implyClassesOf(Node node) {
        enqueue(Step.IMPLIED_CLASSES, node);
    }

    void implyRelocatesBelow(Node added) {
        added.walk(node -> {
            if (node.arc() == Arc.RELOCATE && !node.isAncestral()) {
                enqueue(Step.IMPLIED_RELOCATES, node);
            }
        });
    }

    private static Node descend(Composer composer, Node parent, boolean isInstance, String name) {
        return parent.descend(name, isInstance ? Instancing::speaksBelow : node -> true, composer.budget());
    }

    private Node run() {
        if (RelocateArcs.emptyIfMoved(root)) {
            return root;
        }
        root.walk(node -> {
            nodeCount++;
            schedule(node);
        });
        do {
            while (!tasks.isEmpty()) {
                Task task = takeFirstTask();
                switch (task.step) {
                    case RELOCATES -> RelocateArcs.add(this, task.node);
                    case IMPLIED_RELOCATES -> RelocateArcs.imply(this, task.node);
                    case REFERENCES -> ReferenceArcs.add(this, task.node, Arc.REFERENCE, PrimSpec::references);
                    case PAYLOADS -> ReferenceArcs.add(this, task.node, Arc.PAYLOAD, PrimSpec::payloads);
                    case INHERITS -> ClassArcs.add(this, task.node, Arc.INHERIT, PrimSpec::inherits);
                    case SPECIALIZES -> ClassArcs.add(this, task.node, Arc.SPECIALIZE, PrimSpec::specializes);
                    case STAND_INS -> SpecializeArcs.standInBelow(this, task.node);
                    case IMPLIED_CLASSES -> ClassArcs.imply(this, task.node);
                }
            }
        } while (variants.selectNext());
        return root;
    }

    private Task takeFirstTask() {
        composer.budget().visited(tasks.size());
        int first = 0;
        for (int at = 1; at < tasks.size(); at++) {
            first = tasks.get(at).precedes(tasks.get(first)) ? at : first;
        }
        return tasks.remove(first);
    }

    private void schedule(Node node) {
        if (!node.stack().relocates().isEmpty()) {
            enqueue(Step.RELOCATES, node);
        }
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
            enqueue(step, node);
        }
    }

    private void enqueue(Step step, Node node) {
        Task task = new Task(step, node);
        if (!tasks.contains(task)) {
            tasks.add(task);
        }
    }

    private Indexer outermost() {
        return frame == null ? this : frame.outer.outermost();
    }

    private Node ranked(LayerStack stack, UsdPath path) {
        Node node = Node.at(stack, path);
        node.rank(outermost().nextRank++);
        return node;
    }

    private void attach(Request request, Node node) {
        composer.budget().made(node);
        composer.budget().visited(nodeCount);
        node.attach(request.parent, request.link, request.origin);
        node.walk(added -> nodeCount++);
        if (nodeCount > Budget.MAX_ARCS_PER_PRIM || depthOf(node) > Budget.MAX_ARC_DEPTH) {
            throw tooManyArcs();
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
        return composer.budget()
                .passed(
                        "prim " + outermost().root.path(),
                        "its arcs pass the limit of " + Budget.MAX_ARCS_PER_PRIM + " in all or " + Budget.MAX_ARC_DEPTH
                                + " deep");
    }

    /** The graph of a prim below {@code start}, without variants. */
    private Node gather(Request request, UsdPath start, boolean once) {
        Frame inner = new Frame(this, request, once, depthOf(request.parent) + 1);
        if (inner.depth > Budget.MAX_ARC_DEPTH) {
            throw tooManyArcs();
        }
        Deque<String> names = new ArrayDeque<>();
        for (UsdPath below = request.path; !below.equals(start); below = below.parent()) {
            names.push(below.name());
        }
        Node graph = new Indexer(composer, ranked(request.stack, start), inner).run();
        for (String name : names) {
            boolean isInstance = Instancing.key(graph, StrengthOrder.opinions(graph)) != null;
            graph = descend(composer, graph, isInstance, name);
            if (request.link.arc() == Arc.RELOCATE && graph.path().equals(request.path)) {
                graph.mute();
            }
            graph = new Indexer(composer, graph, inner).run();
        }
        return graph;
    }

    private boolean admits(Request request, boolean once) {
        if (request.link.arc() != Arc.VARIANT && !isImpliedBelowRelocate(request)) {
            refuseCycle(request);
        }
        return !once || !holds(request.stack, request.path);
    }

    /** The path of such a class need not mean anything, so it closes no cycle. */
    private boolean isImpliedBelowRelocate(Request request) {
        return request.link.arc().isClass()
                && request.origin != null
                && arcAboveClasses(request.parent) == Arc.RELOCATE;
    }

    private Arc arcAboveClasses(Node node) {
        Node parent = node.parent();
        if (!arcTo(node).isClass()) {
            return arcTo(node);
        }
        return parent != null
                ? arcAboveClasses(parent)
                : Objects.requireNonNull(frame).outer.arcAboveClasses(frame.request.parent);
    }

    private boolean holds(LayerStack stack, UsdPath path) {
        composer.budget().visited(nodeCount);
        return root.first(node -> !node.isMuted() && node.isAt(stack, path)) != null
                || (frame != null && frame.outer.holds(stack, inOuterGraph(frame, path)));
    }

    private UsdPath inOuterGraph(Frame around, UsdPath path) {
        return around.request.path.replacePrefix(root.path(), path);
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
        if (frame == null) {
            return false;
        }
        UsdPath outer = path.equals(root.path()) ? frame.request.path : inOuterGraph(frame, path);
        return frame.outer.leadsBack(frame.request.parent, stack, outer);
    }

    private List<Node> trail(Node last) {
        List<Node> trail = frame == null ? new ArrayList<>() : frame.outer.trail(frame.request.parent);
        trail.addAll(StrengthOrder.chain(last));
        return trail;
    }
}
