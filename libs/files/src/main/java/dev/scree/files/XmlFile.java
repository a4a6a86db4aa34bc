package dev.scree.files;

import dev.scree.api.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/** Reads users' XML with the line of each element. No entity is expanded, and no other file is opened. */
public final class XmlFile {
    private static final int LIMIT_MEGABYTES = 64;
    private static final int DEEPEST = 500;
    private static final int HEAD_BYTES = 1 << 16;
    private static final Pattern DECLARATION = Pattern.compile("<\\?xml\\s[^>\\n]*>");
    private static final Pattern FIRST_TAG = Pattern.compile("<!--.*?-->|<([A-Za-z_][\\w:.-]*)", Pattern.DOTALL);

    private XmlFile() {}

    /** The tag of the root, by a look at the start of a file that may be broken further on; empty if there is none. */
    public static String rootTag(Path file) {
        try (InputStream bytes =
                Files.isRegularFile(file) ? Files.newInputStream(file) : InputStream.nullInputStream()) {
            // Tags are ASCII, so without its zeros UTF-16 reads alike.
            String head = new String(bytes.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1).replace("\0", "");
            return FIRST_TAG
                    .matcher(head)
                    .results()
                    .map(found -> found.group(1))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse("");
        } catch (IOException unreadable) {
            return "";
        }
    }

    /** The root element. */
    public static XmlNode read(Path file) {
        return parse(file, UserFiles.readText(file, LIMIT_MEGABYTES));
    }

    /** Simulators accept blank lines and comments before the declaration, and the text is decoded already. */
    private static XmlNode parse(Path file, String text) {
        try {
            Document document = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument();
            Tree tree = new Tree(file, document);
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty("http://xml.org/sax/properties/declaration-handler", tree);
            parser.setProperty("http://xml.org/sax/properties/lexical-handler", tree);
            parser.parse(
                    new InputSource(new StringReader(
                            DECLARATION.matcher(text).replaceFirst("").stripTrailing())),
                    tree);
            return new XmlNode(document.getDocumentElement());
        } catch (SAXParseException broken) {
            throw InputException.in(
                    file,
                    "line " + Math.max(1, broken.getLineNumber()),
                    "it is not well-formed XML. " + broken.getMessage(),
                    "Mend it there, or export it again");
        } catch (SAXException | ParserConfigurationException | IOException failure) {
            throw InputException.in(file, "", "it cannot be read as XML: " + failure.getMessage(), "Export it again");
        }
    }

    /** Writes the whole document of an element. */
    public static void save(XmlNode root, Path file) {
        WholeFile.writeText(file, text -> {
            try {
                Transformer writer = TransformerFactory.newDefaultInstance().newTransformer();
                writer.setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
                for (Node node = root.element().getOwnerDocument().getFirstChild();
                        node != null;
                        node = node.getNextSibling()) {
                    writer.transform(new DOMSource(node), new StreamResult(text));
                    text.write('\n');
                }
            } catch (TransformerException failure) {
                throw new IOException(failure);
            }
        });
    }

    private static final class Tree extends DefaultHandler2 {
        private final Path file;
        private final Document document;
        private final Deque<Node> open = new ArrayDeque<>();
        private @Nullable Locator locator;

        Tree(Path file, Document document) {
            this.file = file;
            this.document = document;
            open.push(document);
        }

        @Override
        public void setDocumentLocator(Locator given) {
            locator = given;
        }

        private int line() {
            return locator == null ? 1 : locator.getLineNumber();
        }

        @Override
        public void startElement(String uri, String localName, String tag, Attributes attributes) {
            if (open.size() > DEEPEST) {
                throw InputException.in(
                        file, "line " + line(), "it is nested deeper than the limit of " + DEEPEST, "Flatten it");
            }
            Element element = document.createElement(tag);
            for (int at = 0; at < attributes.getLength(); at++) {
                element.setAttribute(attributes.getQName(at), attributes.getValue(at));
            }
            element.setUserData(XmlNode.ORIGIN, new XmlNode.Origin(file, line()), null);
            open.push(open.element().appendChild(element));
        }

        @Override
        public void endElement(String uri, String localName, String tag) {
            open.pop();
        }

        @Override
        public void characters(char[] text, int start, int length) {
            open.element().appendChild(document.createTextNode(new String(text, start, length)));
        }

        @Override
        public void comment(char[] text, int start, int length) {
            open.element().appendChild(document.createComment(new String(text, start, length)));
        }

        @Override
        public void internalEntityDecl(String name, String value) {
            throw InputException.in(
                    file,
                    "line " + line(),
                    "it declares the XML entity " + name + ", and entities are not expanded",
                    "Write its text in its place");
        }

        @Override
        public void externalEntityDecl(String name, String publicId, String systemId) {
            internalEntityDecl(name, "");
        }
    }
}
