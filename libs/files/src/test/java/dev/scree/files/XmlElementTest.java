package dev.scree.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

class XmlElementTest {
    @Test
    void usersTextStaysTextInAttributesAndRemarks(@TempDir Path folder) throws Exception {
        String text = "\"/><evil a='&amp;'/> --> щебень";
        XmlElement root = new XmlElement("robot");
        root.add("link").set("name", text + "\u0001");

        root.save(folder.resolve("robot.xml"), List.of(text, "ends in a hyphen -"));

        Document read = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("robot.xml").toFile());
        assertThat(read.getElementsByTagName("*").getLength()).isEqualTo(2);
        assertThat(((Element) read.getElementsByTagName("link").item(0)).getAttribute("name"))
                .isEqualTo(text + " ");
        assertThat(read.getFirstChild().getNodeValue()).contains("щебень", "ends in a hyphen");
    }
}
