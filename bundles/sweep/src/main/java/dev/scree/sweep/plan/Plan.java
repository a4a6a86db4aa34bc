package dev.scree.sweep.plan;

import dev.scree.api.check.CheckPlan;
import dev.scree.api.grain.Moisture;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A plan file, read and checked.
 *
 * @param check the paths, suites and engines
 * @param packs one for each preset, with its seed still to be set
 * @param variants for the assets: each combination of the selections
 * @param settings those that are given, whether they vary or not
 */
record Plan(
        Path file,
        CheckPlan check,
        List<SceneSource.Pack> packs,
        List<Long> seeds,
        List<Moisture> moisture,
        List<Map<String, String>> variants,
        List<PlanAxis> settings) {}
