package dev.scree.usd.stage;

import dev.scree.usd.layer.LayerId;
import dev.scree.usd.layer.LayerOffset;
import dev.scree.usd.layer.ListOp;
import dev.scree.usd.layer.PrimSpec;
import dev.scree.usd.layer.Reference;
import dev.scree.usd.layer.UsdPath;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Follows references and payloads. */
final class ReferenceArcs {
    /** What an expression that gives no path stands for. */
    private static final Target NOTHING = new Target("`None`", UsdPath.EMPTY, LayerOffset.IDENTITY);

    private ReferenceArcs() {}

    /** A list item, equal to another that reaches the same file from another folder. */
    private record Target(String file, UsdPath primPath, LayerOffset offset) {}

    /** @param asset with its expression evaluated; empty within the layer stack */
    private record Authored(LayerId layer, Reference reference, String asset) {}

    static void add(Indexer indexer, Node node, Arc arc, Function<PrimSpec, @Nullable ListOp<Reference>> field) {
        LayerStacks stacks = indexer.composer().stacks();
        Map<Target, Authored> sources = new HashMap<>();
        List<Target> targets = Opinion.edited(node.opinions(), opinion -> {
            ListOp<Reference> edits = field.apply(opinion.spec());
            return edits == null
                    ? null
                    : edits.map(reference -> {
                        String asset =
                                node.stack().variables().resolve(reference.assetPath(), opinion.layer(), place(node));
                        if (asset.isEmpty() && !reference.assetPath().isEmpty()) {
                            return NOTHING;
                        }
                        String file = asset.isEmpty()
                                ? ""
                                : stacks.find(opinion.layer(), asset)
                                        .map(LayerId::toString)
                                        .orElse(asset);
                        Target target = new Target(file, reference.primPath(), reference.offset());
                        sources.put(target, new Authored(opinion.layer(), reference, asset));
                        return target;
                    });
        });
        for (int number = 0; number < targets.size(); number++) {
            Authored authored = sources.get(targets.get(number));
            if (authored != null) {
                follow(indexer, node, arc, number, authored);
            }
        }
    }

    private static void follow(Indexer indexer, Node node, Arc arc, int number, Authored authored) {
        String asset = authored.asset;
        if (asset.endsWith(".mtlx")) {
            indexer.composer().warnings().add("MaterialX files are not read", asset);
            return;
        }
        LayerStacks stacks = indexer.composer().stacks();
        LayerStack stack = asset.isEmpty()
                ? node.stack()
                : stacks.referencedFrom(node.stack(), stacks.require(authored.layer, place(node), arc.word(), asset));
        UsdPath path = authored.reference.primPath().isEmpty() ? stack.defaultPrim() : authored.reference.primPath();
        if (path.isEmpty()) {
            throw authored.layer.error(
                    place(node),
                    "the " + arc.word() + " names no prim, and " + stack.id() + " has no defaultPrim",
                    "Set defaultPrim there, or name a prim in the " + arc.word());
        }
        requirePrimPath(authored.layer, node, arc, path);
        PathMap map = RelocateArcs.mapTo(node, path);
        Node.Link link = Node.Link.from(node, arc, asset.isEmpty() ? map.keepingOthers() : map, number);
        Node added = indexer.add(new Indexer.Request(node, stack, path, link, null, false));
        if (added != null && !asset.isEmpty()) {
            added.timing(Timing.through(node.stack().entryOf(authored.layer), authored.reference.offset()));
        } else if (added != null) {
            // Within one stack, the target's own layer already has its place in time.
            LayerStack.Entry author = node.stack().entryOf(authored.layer);
            added.timing(Timing.through(
                    new LayerStack.Entry(author.id(), author.layer(), LayerOffset.IDENTITY),
                    authored.reference.offset()));
        }
        if (added != null && added.opinions().isEmpty()) {
            indexer.checkLast(() -> {
                if (!exists(added)) {
                    throw authored.layer.error(
                            place(node),
                            "the " + arc.word() + " names the prim " + path + ", which " + stack.id()
                                    + " does not have",
                            "Correct the prim path, or remove the " + arc.word());
                }
            });
        }
    }

    private static boolean exists(Node node) {
        return node.first(below ->
                        below.hasSpecs() || SpecializeArcs.holder(below).first(Node::hasSpecs) != null)
                != null;
    }

    static void requirePrimPath(LayerId layer, Node node, Arc arc, UsdPath path) {
        if (path.kind() != UsdPath.Kind.PRIM || !path.equals(path.withoutVariants())) {
            throw layer.error(
                    place(node),
                    "the " + arc.word() + " arc names <" + path + ">, which is no plain prim path",
                    "Name a prim, without a variant or a property");
        }
    }

    private static String place(Node node) {
        return "prim " + node.path();
    }
}
