package dev.scree.api.asset;

import dev.scree.api.math.Quat;
import dev.scree.api.scene.Scene;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a file holds: its physics in SI units with Z up, and what the reader noticed. */
public final class Asset {
    private final Path file;
    private final Scene scene;
    private final Quat fileToScene;
    private final double metersPerUnit;
    private final boolean grainPack;
    private final List<Path> layers;
    private final List<String> warnings;
    private final List<String> rules;
    private final List<Finding> findings;
    private final Map<String, String> brokenColliders;
    private final Set<String> computedInertias;
    private final List<GraspMark> graspMarks;
    private final Map<String, String> places;
    private final Set<String> articulated;

    private Asset(Builder builder) {
        articulated = Set.copyOf(builder.articulated);
        places = Map.copyOf(builder.places);
        file = builder.file;
        scene = builder.scene;
        fileToScene = builder.fileToScene;
        metersPerUnit = builder.metersPerUnit;
        grainPack = builder.grainPack;
        layers = List.copyOf(builder.layers);
        warnings = List.copyOf(builder.warnings);
        rules = List.copyOf(builder.rules);
        findings = List.copyOf(builder.findings);
        computedInertias = Set.copyOf(builder.computedInertias);
        graspMarks = List.copyOf(builder.graspMarks);
        brokenColliders = Collections.unmodifiableMap(new LinkedHashMap<>(builder.brokenColliders));
    }

    public static Builder builder(Path file, Scene scene) {
        return new Builder(file, scene);
    }

    public Builder toBuilder() {
        Builder builder = new Builder(file, scene);
        builder.fileToScene = fileToScene;
        builder.metersPerUnit = metersPerUnit;
        builder.grainPack = grainPack;
        builder.layers.addAll(layers);
        builder.warnings.addAll(warnings);
        builder.rules.addAll(rules);
        builder.findings.addAll(findings);
        builder.computedInertias = computedInertias;
        builder.graspMarks = graspMarks;
        builder.brokenColliders.putAll(brokenColliders);
        builder.places = places;
        builder.articulated = articulated;
        return builder;
    }

    public Path file() {
        return file;
    }

    /** Colliders that belong to no rigid body are static bodies here. */
    public Scene scene() {
        return scene;
    }

    /** Turns a direction in the file's own axes into the scene's. */
    public Quat fileToScene() {
        return fileToScene;
    }

    /** The file's unit of length. The scene is already in m. */
    public double metersPerUnit() {
        return metersPerUnit;
    }

    /** Whether the file is a pack of generated grains. */
    public boolean grainPack() {
        return grainPack;
    }

    /** The other files that were read to compose it. */
    public List<Path> layers() {
        return layers;
    }

    /** What could change the physics but is not supported, each by name. */
    public List<String> warnings() {
        return warnings;
    }

    /** The codes of the format's rules that were tested; empty unless findings were asked for. */
    public List<String> rules() {
        return rules;
    }

    /** Where those rules are broken. */
    public List<Finding> findings() {
        return findings;
    }

    /** Why a collider is missing from the scene, such as a flat hull, by its path. */
    public Map<String, String> brokenColliders() {
        return brokenColliders;
    }

    /** The paths of the bodies whose inertia the file does not state; empty unless findings were asked for. */
    public Set<String> computedInertias() {
        return computedInertias;
    }

    /** Where the file says that it can be gripped. */
    public List<GraspMark> graspMarks() {
        return graspMarks;
    }

    /** Where the file states a body, collider or joint, such as "arm.urdf, line 12", by its path. */
    public Map<String, String> places() {
        return places;
    }

    /** The paths of the bodies that the file itself puts in reduced coordinates; empty unless findings were asked for. */
    public Set<String> articulated() {
        return articulated;
    }

    /** Collects the values that the accessors of {@link Asset} describe. */
    public static final class Builder {
        private Path file;
        private Scene scene;
        private Quat fileToScene = Quat.IDENTITY;
        private double metersPerUnit = 1;
        private boolean grainPack;
        private final List<Path> layers = new ArrayList<>();
        private final List<String> warnings = new ArrayList<>();
        private final List<String> rules = new ArrayList<>();
        private final List<Finding> findings = new ArrayList<>();
        private final Map<String, String> brokenColliders = new LinkedHashMap<>();

        private Set<String> computedInertias = Set.of();
        private List<GraspMark> graspMarks = List.of();
        private Map<String, String> places = Map.of();
        private Set<String> articulated = Set.of();

        private Builder(Path file, Scene scene) {
            this.file = file;
            this.scene = scene;
        }

        public Builder file(Path file) {
            this.file = file;
            return this;
        }

        public Builder scene(Scene scene) {
            this.scene = scene;
            return this;
        }

        public Builder fileToScene(Quat fileToScene) {
            this.fileToScene = fileToScene;
            return this;
        }

        public Builder metersPerUnit(double metersPerUnit) {
            this.metersPerUnit = metersPerUnit;
            return this;
        }

        public Builder grainPack(boolean grainPack) {
            this.grainPack = grainPack;
            return this;
        }

        public Builder layer(Path added) {
            layers.add(added);
            return this;
        }

        /** Replaces all that were added. */
        public Builder layers(Collection<Path> all) {
            layers.clear();
            layers.addAll(all);
            return this;
        }

        public Builder warning(String added) {
            warnings.add(added);
            return this;
        }

        /** Replaces all that were added. */
        public Builder warnings(Collection<String> all) {
            warnings.clear();
            warnings.addAll(all);
            return this;
        }

        public Builder rule(String added) {
            rules.add(added);
            return this;
        }

        /** Replaces all that were added. */
        public Builder rules(Collection<String> all) {
            rules.clear();
            rules.addAll(all);
            return this;
        }

        public Builder finding(Finding added) {
            findings.add(added);
            return this;
        }

        /** Replaces all that were added. */
        public Builder findings(Collection<Finding> all) {
            findings.clear();
            findings.addAll(all);
            return this;
        }

        public Builder brokenCollider(String key, String value) {
            brokenColliders.put(key, value);
            return this;
        }

        /** Adds to those already set. */
        public Builder brokenColliders(Map<String, String> more) {
            brokenColliders.putAll(more);
            return this;
        }

        public Builder computedInertias(Set<String> paths) {
            computedInertias = paths;
            return this;
        }

        public Builder graspMarks(List<GraspMark> all) {
            graspMarks = all;
            return this;
        }

        public Builder places(Map<String, String> places) {
            this.places = places;
            return this;
        }

        public Builder articulated(Set<String> articulated) {
            this.articulated = articulated;
            return this;
        }

        public Asset build() {
            return new Asset(this);
        }
    }
}
