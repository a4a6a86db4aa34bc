<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.scree</groupId>
    <artifactId>scree</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>
  <artifactId>scree-api</artifactId>
  <name>Scree API</name>

  <profiles>
    <profile>
      <!-- A build without tests, as the scree script makes, neither fetches nor runs this. -->
      <id>javadoc</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.11.2</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>javadoc-no-fork</goal>
                </goals>
              </execution>
            </executions>
            <configuration>
              <excludePackageNames>dev.scree.api.internal</excludePackageNames>
              <doclint>all,-missing</doclint>
              <failOnWarnings>true</failOnWarnings>
              <detectJavaApiLink>false</detectJavaApiLink>
              <detectOfflineLinks>false</detectOfflineLinks>
              <notimestamp>true</notimestamp>
              <quiet>true</quiet>
              <doctitle>Scree API ${project.version}</doctitle>
              <windowtitle>Scree API</windowtitle>
              <bottom>Licensed under Apache-2.0.</bottom>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <!-- .ci/baseline builds the released API into this repository, under its commit. -->
      <id>baseline</id>
      <activation>
        <property>
          <name>scree.released</name>
        </property>
      </activation>
      <repositories>
        <repository>
          <id>released</id>
          <url>${project.baseUri}target/released</url>
          <releases>
            <checksumPolicy>ignore</checksumPolicy>
          </releases>
        </repository>
      </repositories>
      <build>
        <plugins>
          <plugin>
            <groupId>biz.aQute.bnd</groupId>
            <artifactId>bnd-baseline-maven-plugin</artifactId>
            <version>7.1.0</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>baseline</goal>
                </goals>
              </execution>
            </executions>
            <configuration>
              <includeDistributionManagement>false</includeDistributionManagement>
              <base>
                <artifactId>scree-api-released</artifactId>
                <version>0-${scree.released}</version>
              </base>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
