package dev.scree.support.mjcf;

import dev.scree.api.math.Pose;
import dev.scree.api.math.Quat;
import dev.scree.api.math.Vec3;
import dev.scree.files.XmlText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** An MJCF element. Users' text must go through {@link #text}, which escapes it. */
public final class MjcfElement {
    private final String name;
    private final StringBuilder attributes = new StringBuilder();
    private final List<MjcfElement> children = new ArrayList<>();

    MjcfElement(String name) {
        this.name = name;
    }

    /** Appends a child and returns it. */
    public MjcfElement add(String childName) {
        MjcfElement child = new MjcfElement(childName);
        children.add(child);
        return child;
    }

    public int childCount() {
        return children.size();
    }

    public MjcfElement set(String key, Object value) {
        attributes.append(' ').append(key).append("=\"").append(value).append('"');
        return this;
    }

    MjcfElement text(String key, String value) {
        return set(key, XmlText.attribute(value));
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

    String toXml() {
        StringBuilder xml = new StringBuilder();
        appendTo(xml);
        return xml.toString();
    }

    private void appendTo(StringBuilder xml) {
        xml.append('<').append(name).append(attributes);
        if (children.isEmpty()) {
            xml.append("/>\n");
            return;
        }
        xml.append(">\n");
        for (MjcfElement child : children) {
            child.appendTo(xml);
        }
        xml.append("</").append(name).append(">\n");
    }
}
