package dev.scree.usd.physics;

import dev.scree.files.CsvRow;
import dev.scree.files.Numbers;
import dev.scree.usd.layer.Numeric;
import dev.scree.usd.layer.UsdValues;
import dev.scree.usd.stage.Prim;
import java.util.Arrays;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells which attributes of the PhysX, Newton and MuJoCo schemas could change a motion that Scree does not give them. */
final class EngineAttributes {
    private static final double LARGEST = 1e30;

    private static final Pattern APPLIED = Pattern.compile(
            "physxCollision:(contact|rest)Offset|physxMaterial:(friction|restitution)CombineMode"
                    + "|physxArticulation:enabledSelfCollisions|physxDeformableMaterial:elasticityDamping"
                    + "|physxRigidBody:((linear|angular)Damping|locked(Pos|Rot)Axis)|physxJoint:(jointFriction|armature|maxJointVelocity)"
                    + "|physxJointAxis:.*|physxMimicJoint:\\w+:(gearing|offset|referenceJointAxis)|newton:(armature|friction|damping|velocityLimit|mimic\\w+)"
                    + "|mjc:(damping|armature|frictionloss|gear|(gain|bias)(Prm|Type)|(ctrl|force)(Limited|Range:\\w+))"
                    + "|newton:(inertia|massModel|shellThickness|gravityEnabled|selfCollisionEnabled)|mjc:flag:gravity");

    /** Memory, reports, caches and what is drawn. */
    private static final Pattern IDLE = Pattern.compile(
            "physxScene:(gpu|report|enableGPUDynamics|broadphaseType|updateType|enableSceneQuery|enableEnhancedDeterminism).*"
                    + "|physx(ContactReport|CookedData|ResidualReporting|Camera|FollowCamera|DroneCamera).*"
                    + "|mjc:(group|compiler:(useThread|saveInertial)|flag:(energy|fwdinv|invdiscrete|sensor|island|midphase)|option:(jacobian|magnetic))");

    /** The schemas' defaults that are not zero, false, empty or endless, by a pattern of the attribute's name. */
    private static final Map<Pattern, String> DEFAULTS = Stream.of(
                    "physxScene:collisionSystem=PCM",
                    "physxScene:frictionType=patch",
                    "physxScene:solverType=TGS",
                    "physxScene:timeStepsPerSecond=60",
                    "physxScene:frictionCorrelationDistance=0.025",
                    "physxScene:frictionOffsetThreshold=0.04",
                    "physxScene:max(Position|Velocity)IterationCount=255",
                    "physxScene:minPositionIterationCount=1",
                    "physxRigidBody:cfmScale=0.025",
                    "physxRigidBody:(enableGyroscopicForces|solveContact)=1",
                    "physxRigidBody:maxAngularVelocity=5729.58",
                    "physxRigidBody:maxDepenetrationVelocity=3",
                    "physxRigidBody:solverPositionIterationCount=16",
                    "physxArticulation:solverPositionIterationCount=32",
                    "physx\\w+:solverVelocityIterationCount=1",
                    "physxArticulation:articulationEnabled=1",
                    "physx\\w+:sleepThreshold=0.00005",
                    "physx\\w+:stabilizationThreshold=0.00001",
                    "physx\\w+:hullVertexLimit=64",
                    "physx\\w+:minThickness=0.001",
                    "physxMaterial:dampingCombineMode=average",
                    "newton:(maxSolverIterations|maxHullVertices)|mjc:(maxhullvert|compiler:setTotalMass)=-1",
                    "newton:timeStepsPerSecond=1000",
                    "mjc:condim=3",
                    "mjc:(solmix|option:impratio)=1",
                    "mjc:solref\\w*=0.02 1",
                    "mjc:solimp\\w*=0.9 0.95 0.001 0.5 2",
                    "mjc:inertia=legacy",
                    "mjc:(actuatorfrclimited|compiler:inertiaFromGeom)=auto",
                    "mjc:compiler:angle=degree",
                    "mjc:compiler:autoLimits=1",
                    "mjc:flag:(?!override).*=1",
                    "mjc:option:timestep=0.002",
                    "mjc:option:iterations=100",
                    "mjc:option:cone=pyramidal",
                    "mjc:option:integrator=euler",
                    "mjc:option:solver=newton")
            .map(entry -> entry.split("=", 2))
            .collect(Collectors.toUnmodifiableMap(entry -> Pattern.compile(entry[0]), entry -> entry[1]));

    private EngineAttributes() {}

    /** Whether a prim gives an attribute that Scree does not apply another value than its schema's own. */
    static boolean isPassedOver(Prim prim, String name) {
        Object value = APPLIED.matcher(name).matches() || IDLE.matcher(name).matches() ? null : prim.value(name);
        if (value == null) {
            return false;
        }
        String usual = DEFAULTS.entrySet().stream()
                .filter(entry -> entry.getKey().matcher(name).matches())
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse("");
        double[] numbers = value instanceof Numeric numeric
                ? numeric.doubles()
                : UsdValues.number(value).stream().toArray();
        if (numbers.length == 0) {
            return !UsdValues.text(value)
                    .orElse(String.join(" ", UsdValues.texts(value)))
                    .equals(usual);
        }
        if (usual.isEmpty()) {
            return Arrays.stream(numbers).anyMatch(number -> number != 0 && Math.abs(number) < LARGEST);
        }
        return !Arrays.stream(numbers)
                .mapToObj(number -> Numbers.significant(number, 4))
                .toList()
                .equals(Stream.of(usual.split(" ", -1))
                        .map(word -> CsvRow.number(word).stream()
                                .mapToObj(number -> Numbers.significant(number, 4))
                                .findFirst()
                                .orElse(word))
                        .toList());
    }
}
