package dev.scree.physx.sdk;

import java.util.EnumSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import physx.PxTopLevelFunctions;
import physx.common.PxCpuDispatcher;
import physx.common.PxDefaultAllocator;
import physx.common.PxErrorCallbackImpl;
import physx.common.PxErrorCodeEnum;
import physx.common.PxTolerancesScale;
import physx.physics.PxPhysics;

/**
 * The process's one PhysX foundation. It lives here, and for as long as the native library, so that an old adapter and
 * its replacement can overlap. The library must be loaded before this class is used.
 */
public final class Sdk {
    /** Held while objects are made or released, since all scenes share one table of materials. Stepping needs no lock. */
    public static final Object LOCK = new Object();

    private static final Set<PxErrorCodeEnum> HARMLESS = EnumSet.of(
            PxErrorCodeEnum.eNO_ERROR,
            PxErrorCodeEnum.eDEBUG_INFO,
            PxErrorCodeEnum.eDEBUG_WARNING,
            PxErrorCodeEnum.ePERF_WARNING);
    /** Set on each thread that has asked for errors. PhysX's own threads never ask, and report to {@link #STRAY_ERROR}. */
    private static final ThreadLocal<AtomicReference<@Nullable String>> FIRST_ERROR = new ThreadLocal<>();

    private static final AtomicReference<@Nullable String> STRAY_ERROR = new AtomicReference<>();
    private static final int VERSION = PxTopLevelFunctions.getPHYSICS_VERSION();
    private static final PxPhysics PHYSICS = PxTopLevelFunctions.CreatePhysics(
            VERSION,
            PxTopLevelFunctions.CreateFoundation(VERSION, new PxDefaultAllocator(), new ErrorKeeper()),
            new PxTolerancesScale());
    private static final PxCpuDispatcher CALLING_THREAD = PxTopLevelFunctions.DefaultCpuDispatcherCreate(0);

    private Sdk() {}

    public static PxPhysics physics() {
        return PHYSICS;
    }

    /** Runs each scene's work on the thread that steps it. */
    public static PxCpuDispatcher dispatcher() {
        return CALLING_THREAD;
    }

    /** The first error that PhysX reported on this thread, or on one of its own, since the last call. */
    public static Optional<String> takeError() {
        AtomicReference<@Nullable String> own = FIRST_ERROR.get();
        if (own == null) {
            own = new AtomicReference<>();
            FIRST_ERROR.set(own);
        }
        return Optional.ofNullable(own.getAndSet(null)).or(() -> Optional.ofNullable(STRAY_ERROR.getAndSet(null)));
    }

    /** Replaces PhysX's own callback, which prints to standard output. */
    private static final class ErrorKeeper extends PxErrorCallbackImpl {
        @Override
        public void reportError(PxErrorCodeEnum code, String message, String file, int line) {
            if (!HARMLESS.contains(code)) {
                Objects.requireNonNullElse(FIRST_ERROR.get(), STRAY_ERROR).compareAndSet(null, message.strip());
            }
        }
    }
}
