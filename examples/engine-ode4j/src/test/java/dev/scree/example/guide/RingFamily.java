package dev.scree.example.guide;

import dev.scree.api.grain.Aspect;
import dev.scree.api.grain.GrainBody;
import dev.scree.api.grain.ShapeDraw;
import dev.scree.api.grain.ShapeFamily;
import dev.scree.api.grain.ShapeParameter;
import dev.scree.api.math.Vec3;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** The shape family that docs/program/extending.md shows. */
@Component
public final class RingFamily implements ShapeFamily {
    private static final ShapeParameter TUBE = ShapeParameter.number("tubeRadius", Aspect.SHAPE, 0.1, 0.45, 0.3);

    @Override
    public String id() {
        return "ring";
    }

    @Override
    public List<ShapeParameter> parameters() {
        return List.of(TUBE);
    }

    @Override
    public GrainBody body(ShapeDraw draw) {
        double tube = draw.value(TUBE);
        double ring = 1 - tube;
        // Shifted along X, since the solid must hold the origin.
        GrainBody.Field torus = (x, y, z) -> Math.hypot(Math.hypot(x - ring, y) - ring, z) - tube;
        return GrainBody.regular(torus, new Vec3(1, 1, tube));
    }
}
