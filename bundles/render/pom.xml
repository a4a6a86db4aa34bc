<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.scree</groupId>
    <artifactId>scree</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>scree-render</artifactId>
  <name>Scree pictures and videos</name>

  <properties>
    <!-- Drawing is several times faster with the optimising compiler. -->
    <scree.testJvm>-Xmx1g -XX:+UseSerialGC</scree.testJvm>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.scree</groupId>
      <artifactId>scree-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.scree</groupId>
      <artifactId>scree-files</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.scree</groupId>
      <artifactId>scree-cli</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.scree</groupId>
      <artifactId>scree-jobs</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.scree</groupId>
      <artifactId>scree-geometry</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.scree</groupId>
      <artifactId>scree-raster</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.scree</groupId>
      <artifactId>scree-replay</artifactId>
    </dependency>
    <dependency>
      <!-- Not a bundle: bnd.bnd embeds the packages in use. -->
      <groupId>org.jcodec</groupId>
      <artifactId>jcodec</artifactId>
      <version>0.2.5</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.scree</groupId>
      <artifactId>scree-shape-gen</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.scree</groupId>
      <artifactId>scree-usd-io</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
