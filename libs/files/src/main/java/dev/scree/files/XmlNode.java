package dev.scree.files;

import dev.scree.api.InputException;
import dev.scree.api.math.Vec3;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/** An element of a user's XML file, which knows where it stands, and can be edited for a copy. */
public record XmlNode(Element element) {
    static final String ORIGIN = "origin";

    /** Where an element was read. */
    record Origin(Path file, int line) {}

    public String tag() {
        return element.getTagName();
    }

    public Path file() {
        return origin().file();
    }

    /** Such as "arm.urdf, line 12". */
    public String place() {
        return file().getFileName() + ", line " + origin().line();
    }

    private Origin origin() {
        return element.getUserData(ORIGIN) instanceof Origin own ? own : parent().origin();
    }

    public XmlNode parent() {
        return new XmlNode((Element) element.getParentNode());
    }

    public List<XmlNode> children() {
        List<XmlNode> children = new ArrayList<>();
        for (Node node = element.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element child) {
                children.add(new XmlNode(child));
            }
        }
        return children;
    }

    public List<XmlNode> children(String tag) {
        return children().stream().filter(child -> child.tag().equals(tag)).toList();
    }

    public Optional<XmlNode> child(String tag) {
        return children(tag).stream().findFirst();
    }

    /** Refuses an element that lacks it. */
    public XmlNode requireChild(String tag) {
        return child(tag).orElseThrow(() -> refusal("it has no <" + tag + ">", "Add one"));
    }

    /** At any depth, in the order of the file. The tag {@code *} stands for all. */
    public List<XmlNode> descendants(String tag) {
        NodeList found = element.getElementsByTagName(tag);
        return IntStream.range(0, found.getLength())
                .mapToObj(at -> new XmlNode((Element) found.item(at)))
                .toList();
    }

    /** An attribute, unless it is absent or blank. */
    public Optional<String> find(String attribute) {
        return Optional.of(element.getAttribute(attribute).strip()).filter(text -> !text.isEmpty());
    }

    public String text(String attribute) {
        return find(attribute).orElseThrow(() -> refusal("it has no " + attribute, "Add that attribute"));
    }

    public double number(String attribute, double fallback) {
        return find(attribute).isPresent() ? numbers(attribute, 1)[0] : fallback;
    }

    public Vec3 vector(String attribute, Vec3 fallback) {
        return find(attribute).isPresent() ? Vec3.from(numbers(attribute, 3), 0) : fallback;
    }

    /** Exactly so many finite numbers, apart by spaces. */
    public double[] numbers(String attribute, int count) {
        String text = text(attribute);
        List<Optional<Double>> numbers =
                Stream.of(text.split("\\s+", -1)).map(Numbers::plain).toList();
        if (numbers.size() != count || numbers.contains(Optional.empty())) {
            throw refusal(
                    attribute + " is \"" + text.substring(0, Math.min(text.length(), 60)) + "\"",
                    "Write " + (count == 1 ? "one finite number" : count + " finite numbers apart by spaces")
                            + (text.contains(",") ? ", with decimal points and no commas, as simulators need" : ""));
        }
        return numbers.stream().mapToDouble(Optional::orElseThrow).toArray();
    }

    public InputException refusal(String cause, String fix) {
        return InputException.in(
                file(),
                "line " + origin().line() + ", <" + tag()
                        + find("name").map(name -> " name=\"" + name + "\"").orElse("") + ">",
                cause,
                fix);
    }

    /** Appends a child, on a line of its own, and returns it. */
    public XmlNode add(String tag) {
        Document document = element.getOwnerDocument();
        Element child = document.createElement(tag);
        if (!element.hasChildNodes()) {
            element.appendChild(document.createTextNode(lineStart()));
        }
        element.appendChild(document.createTextNode("  "));
        element.appendChild(child);
        element.appendChild(document.createTextNode(lineStart()));
        return new XmlNode(child);
    }

    private String lineStart() {
        return element.getParentNode() instanceof Element ? parent().lineStart() + "  " : "\n";
    }

    public XmlNode set(String attribute, String value) {
        element.setAttribute(attribute, value);
        return this;
    }

    public XmlNode set(String attribute, double... values) {
        return set(
                attribute,
                DoubleStream.of(values)
                        .mapToObj(value -> Double.toString(value + 0.0))
                        .collect(Collectors.joining(" ")));
    }

    public void remove() {
        element.getParentNode().removeChild(element);
    }

    /** Puts what another element holds in this one's place. */
    public void replaceByContentOf(XmlNode other) {
        // What a node is told stays with its old document.
        Map<XmlNode, Origin> origins =
                other.descendants("*").stream().collect(Collectors.toMap(node -> node, XmlNode::origin));
        while (other.element.hasChildNodes()) {
            element.getParentNode()
                    .insertBefore(element.getOwnerDocument().adoptNode(other.element.getFirstChild()), element);
        }
        origins.forEach((node, origin) -> node.element.setUserData(ORIGIN, origin, null));
        remove();
    }
}
