package dev.scree.engine.physx;

import dev.scree.api.scene.BodyPair;
import dev.scree.support.adapter.Releases;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import physx.PxTopLevelFunctions;
import physx.physics.PxFilterData;
import physx.physics.PxFilterFlagEnum;
import physx.physics.PxPairFlagEnum;
import physx.physics.PxSceneDesc;
import physx.support.PassThroughFilterShaderImpl;

/** Decides which bodies collide. Only a scene with filtered pairs pays for calls back into Java. */
final class PairFilter {
    private static final int EVERY_GROUP = 1;

    private static final int REPORTS = PxPairFlagEnum.eNOTIFY_TOUCH_FOUND.value
            | PxPairFlagEnum.eNOTIFY_TOUCH_PERSISTS.value
            | PxPairFlagEnum.eNOTIFY_CONTACT_POINTS.value;
    private final int pairFlags;
    private final PxFilterData data;

    PairFilter(Releases releases, boolean ccd) {
        pairFlags = PxPairFlagEnum.eCONTACT_DEFAULT.value | (ccd ? PxPairFlagEnum.eDETECT_CCD_CONTACT.value : 0);
        // The binding's default shader reads a group, a mask and the pair's flags; the last word is ours.
        data = releases.own(new PxFilterData(EVERY_GROUP, EVERY_GROUP, pairFlags, 0), PxFilterData::destroy);
    }

    void install(PxSceneDesc description, List<BodyPair> filtered, Releases releases) {
        if (filtered.isEmpty()) {
            description.setFilterShader(PxTopLevelFunctions.DefaultFilterShader());
        } else {
            Shader shader = releases.own(new Shader(new HashSet<>(filtered)), Shader::destroy);

            PxTopLevelFunctions.setupPassThroughFilterShader(description, shader);
        }
    }

    /** What the shapes of a body carry; overwritten by the next call. */
    PxFilterData dataFor(int body, boolean reportsContacts) {
        data.setWord2(pairFlags | (reportsContacts ? REPORTS : 0));
        data.setWord3(body);
        return data;
    }

    private static final class Shader extends PassThroughFilterShaderImpl {
        private final Set<BodyPair> filtered;

        Shader(Set<BodyPair> filtered) {
            this.filtered = filtered;
        }

        @Override
        public int filterShader(
                int attributesA,
                int groupA,
                int maskA,
                int flagsA,
                int bodyA,
                int attributesB,
                int groupB,
                int maskB,
                int flagsB,
                int bodyB) {
            setOutputPairFlags(flagsA | flagsB);
            boolean apart = bodyA == bodyB || filtered.contains(new BodyPair(bodyA, bodyB));
            return (apart ? PxFilterFlagEnum.eKILL : PxFilterFlagEnum.eDEFAULT).value;
        }
    }
}
