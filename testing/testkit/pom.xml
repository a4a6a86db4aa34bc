<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.scree</groupId>
    <artifactId>scree</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>scree-testkit</artifactId>
  <name>Scree test kit for engine authors</name>

  <properties>
    <!-- It wires the simulator and the conformance suite without a framework. -->
    <enforcer.skip>true</enforcer.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.scree</groupId>
      <artifactId>scree-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.scree</groupId>
      <artifactId>scree-simulator</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.scree</groupId>
      <artifactId>scree-checks</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apiguardian</groupId>
      <artifactId>apiguardian-api</artifactId>
      <version>1.1.2</version>
    </dependency>
  </dependencies>
</project>
