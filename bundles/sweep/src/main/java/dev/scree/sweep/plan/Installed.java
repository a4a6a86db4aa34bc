package dev.scree.sweep.plan;

import dev.scree.api.asset.AssetReader;
import dev.scree.api.check.CheckSuite;
import dev.scree.api.engine.Engine;
import dev.scree.api.engine.EngineDefaults;
import dev.scree.api.grain.PresetCatalog;
import dev.scree.api.grain.ShapeFamily;
import java.util.List;

/** The services that decide what a plan means. */
public record Installed(
        List<CheckSuite> suites,
        List<Engine> engines,
        List<AssetReader> readers,
        List<ShapeFamily> families,
        PresetCatalog presets,
        EngineDefaults defaults) {}
