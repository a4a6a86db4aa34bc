package dev.scree.usd.geom;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.geometry.Bounds;
import dev.scree.geometry.Solid;
import java.util.Optional;

/** The cube from -1 to 1, transformed. */
record BoxForm(Affine world) implements PlacedGeometry {
    private static final double[] CORNERS = {
        -1, -1, -1, 1, -1, -1, -1, 1, -1, 1, 1, -1, -1, -1, 1, 1, -1, 1, -1, 1, 1, 1, 1, 1
    };
    private static final Solid CUBE = Solid.of(new Shape.Box(new Vec3(1, 1, 1)));

    @Override
    public String kind() {
        return "cube";
    }

    @Override
    public Solid solid() {
        Solid solid = world.solid(CUBE);
        return hasVolume() ? solid : new Solid(0, solid.center(), NO_INERTIA);
    }

    @Override
    public Optional<Bounds> bounds() {
        return Optional.of(Bounds.of(world.points(CORNERS)));
    }

    @Override
    public Posed shape(boolean dynamic) {
        if (!hasVolume()) {
            throw new IllegalArgumentException("its size or a scale is zero");
        }
        return new Posed(
                world.isSquare()
                        ? new Shape.Box(world.scale())
                        : new Shape.Hull(world.distortion().points(CORNERS)),
                world.rigid());
    }

    private boolean hasVolume() {
        return Math.abs(world.determinant())
                > MeshForm.FLATTEST
                        * world.axis(0).length()
                        * world.axis(1).length()
                        * world.axis(2).length();
    }
}
