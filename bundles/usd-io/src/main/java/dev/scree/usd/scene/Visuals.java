package dev.scree.usd.scene;

import dev.scree.api.math.Pose;
import dev.scree.api.scene.Color;
import dev.scree.api.scene.Visual;
import dev.scree.usd.geom.Affine;
import dev.scree.usd.geom.MaterialBindings;
import dev.scree.usd.geom.MeshData;
import dev.scree.usd.geom.Types;
import dev.scree.usd.geom.Visibility;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.UsdPath;
import dev.scree.usd.physics.PlacedPrim;
import dev.scree.usd.physics.Schemas;
import dev.scree.usd.physics.StagePhysics;
import dev.scree.usd.stage.Prim;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What bodies look like: their visible geometry of the default or the render purpose. */
final class Visuals {
    private static final List<String> COLOR_INPUTS =
            List.of("inputs:diffuseColor", "inputs:diffuse_color_constant", "inputs:base_color");
    private static final int MAX_CONNECTIONS = 8;

    private final StagePhysics physics;
    private final MaterialBindings bindings = new MaterialBindings("preview");
    private final Set<PlacedPrim> shownBodies = new HashSet<>();

    Visuals(StagePhysics physics) {
        this.physics = physics;
    }

    /** The visuals of a rigid body, without those of the bodies nested in it. */
    List<Visual> of(PlacedPrim body, Pose toBody) {
        return body.subtree().stream()
                .filter(placed -> body.equals(placed.body()))
                .flatMap(placed -> visual(placed, toBody).stream())
                .toList();
    }

    /** A static collider shows itself, if it is visible. The first of a disabled body shows that body instead. */
    List<Visual> ofStatic(PlacedPrim collider, Pose toBody) {
        PlacedPrim body = collider.body();
        if (body != null && !Schemas.isEnabledBody(body.prim())) {
            return shownBodies.add(body) ? of(body, toBody) : List.of();
        }
        return (Types.isGeometry(collider.prim()) ? List.of(collider) : collider.subtree())
                .stream()
                        .filter(placed -> Objects.equals(placed.body(), body))
                        .flatMap(placed -> visual(placed, toBody).stream())
                        .toList();
    }

    private Optional<Visual> visual(PlacedPrim placed, Pose toBody) {
        if (!Types.isGeometry(placed.prim()) || !Visibility.isRendered(placed.prim())) {
            return Optional.empty();
        }
        try {
            return builder(placed, toBody)
                    .map(visual -> visual.color(color(placed.prim())).build());
        } catch (IllegalArgumentException degenerate) {
            // Geometry with no faces, no size or no end has nothing to draw.
            return Optional.empty();
        }
    }

    /** Unlike its collider, a round shape is drawn stretched. */
    private Optional<Visual.Builder> builder(PlacedPrim placed, Pose toBody) {
        Prim prim = placed.prim();
        Affine world = placed.world();
        Optional<MeshData> data = prim.typeName().equals("Mesh")
                ? Optional.of(physics.meshes().read(prim))
                : physics.meshes().primitive(prim);
        boolean shared = world.keepsShape();
        Optional<Visual.Exact> exact = prim.typeName().equals("Mesh")
                ? Optional.empty()
                : physics.meshes().exact(prim).map(own -> shared ? own : own.mapped(world.distortion()::direction));
        return data.map(mesh -> Visual.builder(placed.path(), shared ? mesh.triangles() : mesh.placedTriangles(world))
                .exact(exact.orElse(null))
                .scale(shared ? world.axis(0).length() : 1)
                .pose(toBody.times(world.rigid())));
    }

    private Color color(Prim prim) {
        return bindings.material(prim)
                .flatMap(Visuals::surfaceColor)
                .or(() -> displayColor(prim))
                .orElse(Color.GREY);
    }

    private static Optional<Color> displayColor(Prim prim) {
        for (Prim above = prim; above != null; above = above.parent()) {
            Numeric colors = above.array("primvars:displayColor", 3);
            if (colors != null && colors.size() > 0) {
                return Optional.of(color(colors.doubles()));
            }
        }
        return Optional.empty();
    }

    private static Optional<Color> surfaceColor(Prim material) {
        return Stream.of("outputs:surface", "outputs:mdl:surface")
                .flatMap(output -> material.targets(output).stream())
                .map(output -> material.stage().prim(output.primPath()))
                .filter(Objects::nonNull)
                .flatMap(shader ->
                        COLOR_INPUTS.stream().flatMap(input -> input(shader, input, MAX_CONNECTIONS).stream()))
                .findFirst();
    }

    /** Follows connections to a material's own inputs; a texture gives no colour. */
    private static Optional<Color> input(Prim prim, String name, int connectionsLeft) {
        List<UsdPath> sources = prim.targets(name);
        if (sources.isEmpty()) {
            return Optional.ofNullable(prim.tuple(name, 3)).map(Visuals::color);
        }
        Prim source =
                connectionsLeft == 0 ? null : prim.stage().prim(sources.get(0).primPath());
        return source == null ? Optional.empty() : input(source, sources.get(0).name(), connectionsLeft - 1);
    }

    private static Color color(double[] rgb) {
        return new Color(channel(rgb[0]), channel(rgb[1]), channel(rgb[2]));
    }

    private static double channel(double value) {
        return value > 0 ? Math.min(1, value) : 0;
    }
}
