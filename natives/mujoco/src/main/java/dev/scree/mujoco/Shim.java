package dev.scree.mujoco;

import org.bytedeco.javacpp.annotation.Cast;
import org.bytedeco.javacpp.annotation.Const;
import org.bytedeco.javacpp.annotation.Namespace;
import org.bytedeco.javacpp.annotation.Platform;

/** The functions of {@code shim.h}, from which JavaCPP generates the JNI code. {@link MujocoBinding} loads it. */
@Platform(include = "shim.h")
@Namespace("scree")
final class Shim {
    private static final String WORLD = "scree::World*";

    private static final String FILE = "scree::ModelFile*";
    private static final String TEXT = "const char*";

    private Shim() {}

    static native int version();

    static native @Cast("bool") boolean hasPlugins();

    static native @Cast(WORLD) long open(String mjcf);

    static native void close(@Cast(WORLD) long world);

    static native void setMaterials(
            @Cast(WORLD) long world,
            @Const int[] geomMaterials,
            int geomCount,
            @Const double[] pairs,
            int materialCount,
            double stickSpeed);

    static native void addFacet(@Cast(WORLD) long world, int geom, @Const double[] facet);

    static native void useRigidContacts(
            @Cast(WORLD) long world, double slop, double bounceSpeed, double acceleration, double softest);

    static native void adaptSteps(@Cast(WORLD) long world, double travel, double thinnest, double thickest);

    static native void useStockStep(@Cast(WORLD) long world);

    static native void limitNewton(@Cast(WORLD) long world, int rows);

    static native void makeKinematic(@Cast(WORLD) long world, int body);

    static native void setVelocity(@Cast(WORLD) long world, int body, @Const double[] velocity);

    static native void push(@Cast(WORLD) long world, int body, @Const double[] load);

    static native void aim(@Cast(WORLD) long world, int joint, double position, double velocity);

    static native void limitSpeed(@Cast(WORLD) long world, int joint, double most);

    static native void place(@Cast(WORLD) long world, int body, @Const double[] pose);

    static native void readJoint(@Cast(WORLD) long world, int joint, double[] state);

    static native void readContactLoads(@Cast(WORLD) long world, double[] forces);

    static native void laySand(
            @Cast(WORLD) long world,
            double stiffness,
            double friction,
            double density,
            double surface,
            double leastYield);

    static native void readSand(@Cast(WORLD) long world, double[] reactions);

    static native @Cast(FILE) long openFile(@Cast(TEXT) byte[] path);

    static native void closeFile(@Cast(FILE) long file);

    static native void describe(@Cast(FILE) long file, @Cast(TEXT) byte[] answer);

    static native void keep(@Cast(FILE) long file, @Cast(TEXT) byte[] geom);

    static native void attach(@Cast(FILE) long file, @Cast(TEXT) byte[] mjcf, @Cast(TEXT) byte[] prefix);

    static native void pair(@Cast(FILE) long file, @Cast(TEXT) byte[] geom, @Cast(TEXT) byte[] added, double friction);

    static native @Cast(WORLD) long compileFile(@Cast(FILE) long file);

    static native int idOf(@Cast(WORLD) long world, @Cast("bool") boolean ofBody, @Cast(TEXT) byte[] name);

    static native int startAt(@Cast(WORLD) long world, int body, @Const double[] pose);

    static native void startJointAt(@Cast(WORLD) long world, int joint, double position);

    static native void useOwnStep(
            @Cast(WORLD) long world,
            @Const int[] freeJoints,
            int count,
            @Const double[] gravity,
            @Cast("bool") boolean contacts);

    static native int advance(@Cast(WORLD) long world, double seconds, int fewestSteps);

    static native long stepCount(@Cast(WORLD) long world);

    static native double shortestStep(@Cast(WORLD) long world);

    static native int bodyCount(@Cast(WORLD) long world);

    static native void readStates(@Cast(WORLD) long world, double[] states);

    static native void readBody(@Cast(WORLD) long world, int body, double[] values);

    static native int readHull(@Cast(WORLD) long world, int geom, double[] points, int capacity);
}
