<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.scree</groupId>
    <artifactId>scree</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>scree-acceptance</artifactId>
  <name>Scree acceptance tests</name>
  <description>The suites and the simulator on real engines. The engines' own tests use both, so these cannot live with them.</description>

  <dependencies>
    <dependency>
      <groupId>dev.scree</groupId>
      <artifactId>scree-checks</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.scree</groupId>
      <artifactId>scree-simulator</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.scree</groupId>
      <artifactId>scree-usd-io</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.scree</groupId>
      <artifactId>scree-engine-physx</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.scree</groupId>
      <artifactId>scree-engine-bullet</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.scree</groupId>
      <artifactId>scree-engine-mujoco</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.scree</groupId>
      <artifactId>scree-sand</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.scree</groupId>
      <artifactId>scree-soft-grains</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
