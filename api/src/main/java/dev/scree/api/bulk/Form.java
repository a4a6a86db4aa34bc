package dev.scree.api.bulk;

import dev.scree.api.internal.Require;

/** What grains are poured into. It stands on z = 0, centred on the Z axis. Later releases may add kinds. */
public sealed interface Form {
    /** A cone on a base of frozen grains, which are not counted. */
    record Heap(int grains) implements Form {
        public Heap {
            Require.positive("a heap's grains", grains);
        }
    }

    /** A level patch without walls, held by its frozen rim. Its length lies along X. */
    record Bed(double lengthM, double widthM, double depthM) implements Form {
        public Bed {
            requireSizes(lengthM, widthM, depthM);
        }
    }

    /** A level fill between four walls. Its length lies along X. */
    record Tray(double lengthM, double widthM, double depthM) implements Form {
        public Tray {
            requireSizes(lengthM, widthM, depthM);
        }
    }

    /** A level fill in an upright cylinder of this inner diameter. */
    record Cylinder(double diameterM, double depthM) implements Form {
        public Cylinder {
            requireSizes(diameterM, depthM);
        }
    }

    private static void requireSizes(double... sizesM) {
        for (double size : sizesM) {
            Require.positive("a form's size", size);
        }
    }
}
