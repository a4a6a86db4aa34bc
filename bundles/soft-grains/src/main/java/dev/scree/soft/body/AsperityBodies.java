package dev.scree.soft.body;

import dev.scree.api.math.Vec3;
import dev.scree.api.scene.Shape;
import dev.scree.api.scene.TriangleMesh;
import dev.scree.api.soft.BodyMaker;
import dev.scree.api.soft.BodyMesh;
import dev.scree.api.soft.BodyRecipe;
import dev.scree.api.soft.BodyShape;
import dev.scree.geometry.Solid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Component;

/** Makes geometric-asperity bodies. */
@Component
public final class AsperityBodies implements BodyMaker {
    private static final double BIDISPERSE_RATIO = 1.4;
    private static final double UNIFORM_RATIO = 2;
    private static final double GAUSSIAN_SPREAD = 0.2;
    private static final double GAUSSIAN_CUT = 2.5;

    /** The asperities' centres, and the radius of a core within them, where the longest axis is 1. */
    private record Frame(List<Vec3> points, double coreRadius) {}

    @Override
    public BodyShape shape(BodyRecipe recipe) {
        boolean plain = recipe.asperities() == 0;
        List<BodyShape.Node> members =
                plain ? List.of(new BodyShape.Node(Vec3.ZERO, recipe.radiusM())) : members(recipe);
        Union union = new Union(recipe.dimensions(), members);
        List<BodyShape.Node> nodes = members.stream()
                .limit(!plain && recipe.core() == BodyRecipe.Core.PHANTOM ? recipe.asperities() : members.size())
                .map(member ->
                        plain ? member : new BodyShape.Node(member.centerM().minus(union.center()), member.radiusM()))
                .toList();
        return new BodyShape(
                recipe.dimensions(),
                nodes,
                union.volume(),
                union.solid(recipe.massKg()).toMassProperties());
    }

    @Override
    public BodyMesh mesh(BodyShape shape, int struts) {
        if (struts < 1) {
            throw new IllegalArgumentException("struts must be at least 1, was " + struts);
        }
        return shape.nodes().size() == 1 ? BodyMesh.NONE : Topology.of(shape, struts);
    }

    private static List<BodyShape.Node> members(BodyRecipe recipe) {
        SplittableRandom random = new SplittableRandom(recipe.seed());
        Frame frame = recipe.grain().map(grain -> onGrain(grain, recipe)).orElseGet(() -> round(recipe, random));
        double[] sizes = sizes(recipe, random);
        double unit = recipe.asperityRadiusM() / Arrays.stream(sizes).average().orElseThrow();
        double reach = recipe.radiusM() - recipe.asperityRadiusM();
        List<BodyShape.Node> members = new ArrayList<>();
        for (int index = 0; index < sizes.length; index++) {
            members.add(new BodyShape.Node(frame.points().get(index).times(reach), unit * sizes[index]));
        }
        if (recipe.core() != BodyRecipe.Core.HOLLOW) {
            members.add(new BodyShape.Node(Vec3.ZERO, reach * frame.coreRadius()));
        }
        return members;
    }

    private static Frame round(BodyRecipe recipe, SplittableRandom random) {
        int count = recipe.asperities();
        boolean flat = recipe.dimensions() == 2;
        Vec3 aspect = recipe.aspect();
        Vec3 ratios = new Vec3(aspect.x(), aspect.y(), flat ? aspect.y() : aspect.z());
        Vec3 axes = ratios.times(1 / Math.max(ratios.x(), Math.max(ratios.y(), ratios.z())));
        List<Vec3> points =
                switch (recipe.layout()) {
                    case FIBONACCI -> stretched(flat ? Layouts.circle(count, 0.5) : Layouts.fibonacci(count), axes);
                    case ICOSPHERE -> stretched(flat ? Layouts.circle(count, 0) : Layouts.icosphere(count), axes);
                    case THOMSON ->
                        Thomson.spread(
                                turnedAtRandom(
                                        flat ? Layouts.circle(count, 0) : Layouts.fibonacci(count),
                                        recipe.dimensions(),
                                        random),
                                axes);
                };
        return new Frame(points, Math.min(axes.x(), Math.min(axes.y(), axes.z())));
    }

    /** An even start has no close pairs to slow the descent, and the turn makes each seed's body its own. */
    private static List<Vec3> turnedAtRandom(List<Vec3> points, int dimensions, SplittableRandom random) {
        return points.stream()
                .map(RandomPacker.rotation(dimensions, random)::rotate)
                .toList();
    }

    private static Frame onGrain(TriangleMesh grain, BodyRecipe recipe) {
        Vec3 center = Solid.of(new Shape.Mesh(grain)).center();
        List<Vec3> surface = stretched(
                IntStream.range(0, grain.pointCount())
                        .mapToObj(index -> grain.point(index).minus(center))
                        .toList(),
                recipe.aspect());
        List<Vec3> chosen = Layouts.farthestApart(surface, recipe.asperities());
        double scale = 1 / chosen.get(0).length();
        return new Frame(
                chosen.stream().map(point -> point.times(scale)).toList(),
                scale * surface.stream().mapToDouble(Vec3::length).min().orElseThrow());
    }

    private static List<Vec3> stretched(List<Vec3> points, Vec3 axes) {
        return points.stream().map(point -> Layouts.stretched(point, axes)).toList();
    }

    /** In proportion to the radii. */
    private static double[] sizes(BodyRecipe recipe, SplittableRandom random) {
        List<Double> sizes = new ArrayList<>();
        for (int index = 0; index < recipe.asperities(); index++) {
            sizes.add(
                    switch (recipe.sizes()) {
                        case CONSTANT -> 1.0;
                        case BIDISPERSE -> index % 2 == 0 ? 1.0 : BIDISPERSE_RATIO;
                        case UNIFORM -> random.nextDouble(1, UNIFORM_RATIO);
                        case GAUSSIAN ->
                            1
                                    + GAUSSIAN_SPREAD
                                            * DoubleStream.generate(random::nextGaussian)
                                                    .filter(draw -> Math.abs(draw) <= GAUSSIAN_CUT)
                                                    .findFirst()
                                                    .orElseThrow();
                    });
        }
        Collections.shuffle(sizes, new Random(random.nextLong()));
        return sizes.stream().mapToDouble(size -> size).toArray();
    }
}
