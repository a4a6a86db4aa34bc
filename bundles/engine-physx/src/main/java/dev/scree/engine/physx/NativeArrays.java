package dev.scree.engine.physx;

import dev.scree.support.adapter.Releases;
import physx.NativeObject;
import physx.support.PxArray_PxReal;
import physx.support.PxArray_PxU32;

/** Copies arrays into native memory, which lasts as long as its owner. */
final class NativeArrays {
    private NativeArrays() {}

    static NativeObject of(float[] values, Releases owner) {
        PxArray_PxReal array = owner.own(new PxArray_PxReal(), PxArray_PxReal::destroy);
        for (float value : values) {
            array.pushBack(value);
        }
        return array.begin();
    }

    static NativeObject of(int[] values, Releases owner) {
        PxArray_PxU32 array = owner.own(new PxArray_PxU32(), PxArray_PxU32::destroy);
        for (int value : values) {
            array.pushBack(value);
        }
        return array.begin();
    }
}
