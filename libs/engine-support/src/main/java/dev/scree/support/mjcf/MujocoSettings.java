package dev.scree.support.mjcf;

import dev.scree.api.Setting;
import dev.scree.api.Setting.Kind;
import dev.scree.api.Settings;
import dev.scree.support.adapter.CommonSettings;
import java.util.List;

/** What users may tune. {@link MujocoParameters} works out the defaults that are described here. */
public final class MujocoSettings {
    public static final String AUTO = "auto";
    public static final String RIGID = "rigid";
    public static final String SOFT = "soft";
    public static final String ELLIPTIC = "elliptic";
    public static final String PYRAMIDAL = "pyramidal";

    public static final Setting STEP = Setting.builder(
                    "step",
                    Kind.TIME,
                    "The longest step; once set, it no longer shortens with speed. Too long, and bodies pass through each other.")
            .defaultText("0.08 x sqrt(body size / gravity)")
            .minimum(1e-9)
            .build();
    public static final Setting TRAVEL = Setting.builder(
                    "travel",
                    Kind.NUMBER,
                    "The share of its own extent that a collider may cover in one step; 0 keeps the step fixed.")
            .defaultText("0.25")
            .maximum(10)
            .build();
    public static final Setting CONTACTS = Setting.builder(
                    "contacts",
                    Kind.CHOICE,
                    "Rigid contacts have restitution and static friction; soft ones are MuJoCo's springs and dampers.")
            .defaultText("rigid, or soft once a setting needs them")
            .choice(RIGID)
            .choice(SOFT)
            .build();
    public static final Setting TIME_CONSTANT = Setting.builder(
                    "timeConstant",
                    Kind.TIME,
                    "How long a soft contact takes to push back (solref); a long one lets bodies sink.")
            .defaultText("2 x step")
            .minimum(1e-9)
            .build();
    public static final Setting DAMPING_RATIO = Setting.builder(
                    "dampingRatio", Kind.NUMBER, "The damping of a soft contact (solref); below 1 it bounces.")
            .defaultText("1")
            .minimum(1e-3)
            .build();
    public static final Setting IMPEDANCE = Setting.builder(
                    "impedance",
                    Kind.NUMBER,
                    "How firmly a contact holds (solimp); a low one yields under load, a high one slows the solver.")
            .defaultText("0.97; 0.9 to 0.95 for soft contacts")
            .minimum(0.0001)
            .maximum(0.9999)
            .build();
    public static final Setting IMPRATIO = Setting.builder(
                    "impratio",
                    Kind.NUMBER,
                    "How much firmer friction is than the normal force; a low one lets bodies creep down slopes.")
            .defaultText("3; 10 for soft contacts")
            .minimum(0.01)
            .maximum(1e6)
            .build();
    public static final Setting BOUNCE_THRESHOLD = Setting.builder(
                    "bounceThreshold",
                    Kind.SPEED,
                    "The closing speed below which a rigid contact does not rebound; too low, and bodies never rest.")
            .defaultText("0.25 x sqrt(2 x gravity x body thickness)")
            .build();
    public static final Setting CONE = Setting.builder(
                    "cone",
                    Kind.CHOICE,
                    "The friction cone; a pyramid needs soft contacts, and grips less along its diagonals.")
            .defaultText(ELLIPTIC)
            .choice(ELLIPTIC)
            .choice(PYRAMIDAL)
            .build();
    public static final Setting SOLVER = Setting.builder(
                    "solver",
                    Kind.CHOICE,
                    "The constraint solver; auto is newton, or cg while many bodies touch. Newton is very slow in a deep bed.")
            .defaultText(AUTO)
            .choice(AUTO)
            .choice("newton")
            .choice("cg")
            .choice("pgs")
            .build();
    public static final Setting ITERATIONS = Setting.builder(
                    "iterations", Kind.COUNT, "The most solver iterations in a step; too few leave bodies jittering.")
            .defaultText("60")
            .minimum(1)
            .maximum(100_000)
            .build();
    public static final Setting NOSLIP = Setting.builder(
                    "noslip",
                    Kind.COUNT,
                    "Iterations of the pass that stops soft contacts from creeping; without it a heap slumps.")
            .defaultText("3 under stock settings, else 0")
            .maximum(1000)
            .build();
    public static final Setting TOLERANCE = Setting.builder(
                    "tolerance",
                    Kind.NUMBER,
                    "The solver stops once it improves by less than this; a loose one neglects light bodies.")
            .defaultText("from gravity and the mass ratio")
            .build();
    public static final Setting INTEGRATOR = Setting.builder(
                    "integrator", Kind.CHOICE, "How a step is integrated; with euler, a tumbling body gains energy.")
            .defaultText("implicitfast")
            .choice("euler")
            .choice("implicitfast")
            .choice("implicit")
            .build();
    public static final Setting MEMORY = Setting.builder(
                    "memoryKb",
                    Kind.COUNT,
                    "The room for contacts and constraints, in KiB; a run that outgrows it ends with an error.")
            .defaultText("from the number of colliders")
            .minimum(1)
            .maximum(Integer.MAX_VALUE)
            .build();

    public static final List<Setting> ALL = List.of(
            STEP,
            TRAVEL,
            CONTACTS,
            TIME_CONSTANT,
            DAMPING_RATIO,
            IMPEDANCE,
            IMPRATIO,
            BOUNCE_THRESHOLD,
            CONE,
            SOLVER,
            ITERATIONS,
            NOSLIP,
            TOLERANCE,
            INTEGRATOR,
            MEMORY);

    private MujocoSettings() {}

    public static void refuseWhatStockLacks(Settings chosen) {
        if (chosen.choice(CONTACTS.key(), SOFT).equals(RIGID)) {
            throw CommonSettings.needsTuned("mujoco.contacts=rigid");
        }
        for (Setting setting : List.of(TRAVEL, BOUNCE_THRESHOLD)) {
            if (chosen.number(setting.key(), 0) > 0) {
                throw CommonSettings.needsTuned("mujoco." + setting.key());
            }
        }
    }
}
