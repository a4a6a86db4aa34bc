<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.scree</groupId>
    <artifactId>scree</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>scree-terrain</artifactId>
  <name>Scree terrain</name>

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
      <artifactId>scree-raster</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.scree</groupId>
      <artifactId>scree-sand</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.scree</groupId>
      <artifactId>scree-shape-gen</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
    </dependency>
  </dependencies>
</project>
