package dev.scree.files;

import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/** An element that can be filled in any order, and is then written by the JDK's XML writer. Any text is safe in it. */
public final class XmlElement {
    /** What XML 1.0 cannot hold even when escaped, and the other control characters. */
    private static final Pattern UNWRITABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]");

    private final String name;
    private final Map<String, String> attributes = new LinkedHashMap<>();
    private final List<XmlElement> children = new ArrayList<>();
    private WholeFile.@Nullable Content<OutputStream> raw;

    public XmlElement(String name) {
        this.name = name;
    }

    /** Appends a child and returns it. */
    public XmlElement add(String childName) {
        XmlElement child = new XmlElement(childName);
        children.add(child);
        return child;
    }

    /** Appends children and returns this element. */
    public XmlElement with(List<XmlElement> more) {
        children.addAll(more);
        return this;
    }

    public XmlElement with(XmlElement... more) {
        return with(List.of(more));
    }

    /** Gives it bytes as its content, unescaped, as VTK's appended data has them. */
    public XmlElement withRaw(WholeFile.Content<OutputStream> bytes) {
        raw = bytes;
        return this;
    }

    public XmlElement set(String key, Object value) {
        attributes.put(key, writable(value.toString()));
        return this;
    }

    public int childCount() {
        return children.size();
    }

    /** Writes the whole document or none of it, under a comment with a line for each remark. */
    public void save(Path file, List<String> remarks) {
        WholeFile.write(file, stream -> writeDocument(stream, remarks));
    }

    public String toXml() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            writeDocument(bytes, List.of());
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
        return bytes.toString(StandardCharsets.UTF_8);
    }

    private void writeDocument(OutputStream stream, List<String> remarks) throws IOException {
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory()
                    .createXMLStreamWriter(new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8)));
            xml.writeStartDocument();
            if (!remarks.isEmpty()) {
                xml.writeCharacters("\n");
                // Hyphens in a row would end the comment.
                xml.writeComment(remarks.stream()
                        .map(remark -> "  " + writable(remark).replaceAll("-(?=-)", "- ") + "\n")
                        .collect(Collectors.joining("", "\n", "")));
            }
            write(xml, stream, "\n");
            xml.writeCharacters("\n");
            xml.flush();
        } catch (XMLStreamException failure) {
            throw failure.getCause() instanceof IOException cause ? cause : new IOException(failure);
        }
    }

    private void write(XMLStreamWriter xml, OutputStream stream, String lineStart)
            throws XMLStreamException, IOException {
        boolean empty = children.isEmpty() && raw == null;
        xml.writeCharacters(lineStart);
        if (empty) {
            xml.writeEmptyElement(name);
        } else {
            xml.writeStartElement(name);
        }
        for (Map.Entry<String, String> attribute : attributes.entrySet()) {
            xml.writeAttribute(attribute.getKey(), attribute.getValue());
        }
        if (raw != null) {
            xml.writeCharacters("\n");
            xml.flush();
            raw.writeTo(stream);
        }
        for (XmlElement child : children) {
            child.write(xml, stream, lineStart + "  ");
        }
        if (!empty) {
            xml.writeCharacters(lineStart);
            xml.writeEndElement();
        }
    }

    private static String writable(String text) {
        return UNWRITABLE.matcher(text).replaceAll(" ");
    }
}
