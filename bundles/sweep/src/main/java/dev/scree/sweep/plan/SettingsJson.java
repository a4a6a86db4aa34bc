package dev.scree.sweep.plan;

import dev.scree.api.Setting;
import dev.scree.api.Settings;
import dev.scree.api.check.Job;
import dev.scree.api.engine.SimulationOptions;
import dev.scree.api.engine.Tuning;
import dev.scree.api.scene.CombineMode;
import dev.scree.files.JsonValue;
import dev.scree.jobs.ServiceLookup;
import dev.scree.jobs.SettingRules;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads the keys of a plan that change how jobs run. They are named after the options of {@code scree check}. */
final class SettingsJson {
    static final List<String> KEYS =
            List.of("settings", "tuning", "frictionScale", "frictionCombine", "restitutionCombine", "nativeContacts");

    private static final double LARGEST_FRICTION_SCALE = 1000;

    private record Owner(String id, List<Setting> settings, boolean isEngine) {}

    private final JsonValue plan;
    private final List<Owner> owners;
    private final Map<String, PlanAxis> axes = new LinkedHashMap<>();

    private SettingsJson(JsonValue plan, Installed installed) {
        this.plan = plan;
        owners = Stream.concat(
                        installed.engines().stream().map(engine -> new Owner(engine.id(), engine.settings(), true)),
                        installed.suites().stream().map(suite -> new Owner(suite.id(), suite.settings(), false)))
                .toList();
    }

    static List<PlanAxis> read(JsonValue plan, Installed installed) {
        return new SettingsJson(plan, installed).axes();
    }

    private List<PlanAxis> axes() {
        option("tuning", json -> PlanValues.constant(json, Tuning.values()), SimulationOptions.Builder::tuning);
        option(
                "frictionScale",
                json -> json.number(0, LARGEST_FRICTION_SCALE),
                SimulationOptions.Builder::frictionScale);
        option("frictionCombine", SettingsJson::mode, SimulationOptions.Builder::frictionCombine);
        option("restitutionCombine", SettingsJson::mode, SimulationOptions.Builder::restitutionCombine);
        option("nativeContacts", JsonValue::flag, SimulationOptions.Builder::nativeContacts);
        plan.find("settings").ifPresent(settings -> settings.members().forEach(this::member));
        return List.copyOf(axes.values());
    }

    private static CombineMode mode(JsonValue json) {
        return PlanValues.constant(json, CombineMode.values());
    }

    private <T> void option(
            String key,
            Function<JsonValue, T> read,
            BiFunction<SimulationOptions.Builder, T, SimulationOptions.Builder> set) {
        List<PlanAxis.Value> values = PlanValues.of(plan, key, read).stream()
                .map(value -> new PlanAxis.Value(
                        value instanceof Enum<?> constant ? PlanValues.name(constant) : value,
                        job -> simulating(job, set.apply(job.simulation().toBuilder(), value))))
                .toList();
        if (!values.isEmpty()) {
            axes.put(key, new PlanAxis(key, job -> job.engine().isPresent(), values));
        }
    }

    private void member(String name, JsonValue json) {
        int dot = name.indexOf('.');
        if (json.isObject()) {
            json.members().forEach((key, values) -> setting(name, key, values));
        } else if (dot > 0) {
            setting(name.substring(0, dot), name.substring(dot + 1), json);
        } else {
            throw json.refusal("it names no engine or suite", "Write OWNER.KEY, as in physx.contactOffset");
        }
    }

    private void setting(String ownerId, String typedKey, JsonValue json) {
        Owner owner = PlanValues.at(json, () -> ServiceLookup.named("engine or suite", ownerId, owners, Owner::id));
        List<Map.Entry<String, String>> checked = PlanValues.of(json, item -> {
            Settings typed = Settings.NONE.with(typedKey.strip(), PlanValues.word(item));
            return PlanValues.at(item, () -> SettingRules.check(owner.id, owner.settings, typed))
                    .asMap()
                    .entrySet()
                    .iterator()
                    .next();
        });
        String key = checked.get(0).getKey();
        Setting.Kind kind = ServiceLookup.named("setting", key, owner.settings, Setting::key)
                .kind();
        PlanAxis axis = new PlanAxis(
                owner.id + "." + key,
                job -> owner.id.equals(owner.isEngine ? job.engine().orElse("") : job.suite()),
                checked.stream()
                        .map(Map.Entry::getValue)
                        .map(text -> new PlanAxis.Value(shown(kind, text), job -> with(job, owner, key, text)))
                        .toList());
        if (axes.put(axis.name(), axis) != null) {
            throw json.refusal(axis.name() + " is given twice", "Put all its values in one list");
        }
    }

    private static Object shown(Setting.Kind kind, String text) {
        return switch (kind) {
            case CHOICE -> text;
            case FLAG -> Boolean.valueOf(text);
            case COUNT -> Integer.valueOf(text);
            default -> Double.valueOf(text);
        };
    }

    private static Job with(Job job, Owner owner, String key, String text) {
        SimulationOptions options = job.simulation();
        return owner.isEngine
                ? simulating(
                        job,
                        options.toBuilder()
                                .engineSettings(options.engineSettings().with(key, text)))
                : job.toBuilder()
                        .suiteSettings(job.suiteSettings().with(key, text))
                        .build();
    }

    private static Job simulating(Job job, SimulationOptions.Builder options) {
        return job.toBuilder().simulation(options.build()).build();
    }
}
