package dev.scree.support.mjcf;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.files.XmlElement;
import java.util.Arrays;
import java.util.stream.Collectors;

/** An XML element that takes numbers and poses as MJCF spells them. */
public record MjcfElement(XmlElement xml) {
    /** Appends a child and returns it. */
    public MjcfElement add(String childName) {
        return new MjcfElement(xml.add(childName));
    }

    public int childCount() {
        return xml.childCount();
    }

    public MjcfElement set(String key, Object value) {
        xml.set(key, value);
        return this;
    }

    public MjcfElement numbers(String key, double... values) {
        // MuJoCo's parser refuses subnormal numbers.
        return set(
                key,
                Arrays.stream(values)
                        .mapToObj(value -> Double.toString(Math.abs(value) < Float.MIN_NORMAL ? 0 : value))
                        .collect(Collectors.joining(" ")));
    }

    public MjcfElement vector(String key, Vec3 value) {
        return numbers(key, value.x(), value.y(), value.z());
    }

    public MjcfElement place(Pose pose) {
        Quat turn = pose.rotation();
        return vector("pos", pose.position()).numbers("quat", turn.w(), turn.x(), turn.y(), turn.z());
    }
}
