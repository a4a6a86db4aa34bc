package dev.scree.usd.physics;

import dev.scree.usd.geom.Affine;
import dev.scree.usd.geom.LocalTransform;
import dev.scree.usd.geom.StageUnits;
import dev.scree.usd.layer.Fields;
import dev.scree.usd.layer.Limits;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.stage.Prim;
import dev.scree.usd.stage.Stage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Walks a stage and places its prims. A PointInstancer is expanded where its prototypes have physics. */
final class Traversal {
    /** An instance takes a few numbers in the file, so it adds to the limit on prims as an authored prim does. */
    private static final int PRIMS_PER_INSTANCE = 20;

    private final Stage stage;
    private final Affine toMetres;
    private final List<PlacedPrim> all = new ArrayList<>();
    private final Set<Object> countedPositions = Collections.newSetFromMap(new IdentityHashMap<>());
    private long allowance;

    private Traversal(Stage stage, StageUnits units) {
        this.stage = stage;
        toMetres = Affine.scaling(units.metersPerUnit());
    }

    /** All prims, parents first. */
    static List<PlacedPrim> of(Stage stage, StageUnits units) {
        Traversal traversal = new Traversal(stage, units);
        traversal.visit(stage.root(), null, traversal.toMetres, new Scope(traversal.all, null), 0);
        return Collections.unmodifiableList(traversal.all);
    }

    private void visit(Prim prim, @Nullable PlacedPrim parent, Affine above, Scope scope, int depth) {
        stage.requireWithinLimit(all.size() - allowance);
        if (depth > Limits.MAX_DEPTH) {
            throw prim.error(
                    "PointInstancers nest its prims deeper than the limit of " + Limits.MAX_DEPTH,
                    "Look for an instancer that is part of its own prototype");
        }
        LocalTransform local = LocalTransform.of(prim);
        Affine start = local.resets() && !scope.isInstance() ? toMetres : above;
        PlacedPrim placed = new PlacedPrim(
                prim, parent, local.matrix().isIdentity() ? start : start.times(local.matrix()), local.resets(), scope);
        all.add(placed);
        if (prim.typeName().equals("PointInstancer")) {
            expand(placed, depth);
        } else {
            for (Prim child : prim.children()) {
                visit(child, placed, placed.world(), scope, depth + 1);
            }
        }
        placed.close();
    }

    private void expand(PlacedPrim instancer, int depth) {
        List<Optional<Prim>> prototypes = instancer.prim().targets("prototypes").stream()
                .map(path -> prototype(instancer, path))
                .toList();
        if (prototypes.stream().allMatch(Optional::isEmpty)) {
            return;
        }
        PointInstances instances = new PointInstances(instancer, prototypes.size());
        if (countedPositions.add(instancer.prim().value("positions"))) {
            allowance += (long) PRIMS_PER_INSTANCE * instances.count();
        }
        for (int i = 0; i < instances.count(); i++) {
            Optional<Prim> prototype = prototypes.get(instances.prototype(i));
            if (prototype.isPresent() && instances.isActive(i)) {
                visit(
                        prototype.get(),
                        instancer,
                        instances.world(i),
                        new Scope(all, instances.instance(i, prototype.get().path())),
                        depth + 1);
            } else {
                allowance--;
                stage.requireWithinLimit(all.size() - allowance);
            }
        }
    }

    /** Empty for a prototype that adds nothing to the physics. */
    private Optional<Prim> prototype(PlacedPrim instancer, UsdPath path) {
        Prim prototype = path.kind() == UsdPath.Kind.PRIM ? stage.prim(path) : null;
        if (prototype == null) {
            stage.warnings().add("Instances of a prototype that does not exist are left out", instancer);
            return Optional.empty();
        }
        allowance -= prototype.size();
        return Optional.of(prototype).filter(Traversal::mayHavePhysics);
    }

    private static boolean mayHavePhysics(Prim prim) {
        return !Boolean.FALSE.equals(prim.field(Fields.ACTIVE))
                && (Schemas.isBodyOrCollider(prim)
                        || prim.typeName().equals("PointInstancer")
                        || prim.children().stream().anyMatch(Traversal::mayHavePhysics));
    }
}
