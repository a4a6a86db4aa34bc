<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.scree</groupId>
    <artifactId>scree</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>scree-checks</artifactId>
  <name>Scree check suites</name>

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
      <artifactId>scree-jobs</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.scree</groupId>
      <artifactId>scree-geometry</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.scree</groupId>
      <artifactId>scree-engine-support</artifactId>
    </dependency>
    <dependency>
      <groupId>org.joml</groupId>
      <artifactId>joml</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.scree</groupId>
      <artifactId>scree-replay</artifactId>
    </dependency>
  </dependencies>
</project>
