package dev.scree.shapes.family;

import dev.scree.api.grain.GrainBody;
import dev.scree.api.grain.ShapeDraw;
import dev.scree.api.grain.ShapeFamily;
import dev.scree.api.grain.ShapeParameter;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Exact spheres, the reference that theory knows. */
@Component(service = ShapeFamily.class)
public final class SphereFamily implements ShapeFamily {
    public SphereFamily() {}

    @Override
    public String id() {
        return "sphere";
    }

    @Override
    public List<ShapeParameter> parameters() {
        return List.of();
    }

    @Override
    public GrainBody body(ShapeDraw draw) {
        return GrainBody.sphere();
    }
}
