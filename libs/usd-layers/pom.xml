<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.scree</groupId>
    <artifactId>scree</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>scree-usd-layers</artifactId>
  <name>Scree USD layers</name>

  <properties>
    <!-- Damaged files must be refused within this heap. -->
    <scree.testJvm>-Xmx512m -XX:+UseSerialGC -XX:TieredStopAtLevel=1</scree.testJvm>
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
      <artifactId>scree-geometry</artifactId>
    </dependency>
    <dependency>
      <groupId>org.joml</groupId>
      <artifactId>joml</artifactId>
    </dependency>
    <dependency>
      <groupId>at.yawk.lz4</groupId>
      <artifactId>lz4-java</artifactId>
    </dependency>
  </dependencies>
</project>
