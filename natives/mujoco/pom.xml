<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.scree</groupId>
    <artifactId>scree</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>scree-native-mujoco</artifactId>
  <name>Scree MuJoCo binding</name>

  <properties>
    <!-- When true, a missing tool fails the build; otherwise the engine is built as unavailable. -->
    <scree.requireMujoco>false</scree.requireMujoco>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>javacpp</artifactId>
      <version>1.5.9</version>
      <!-- The native step copies its classes into this bundle. -->
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>mujoco-natives</id>
      <activation>
        <os>
          <name>linux</name>
        </os>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.5.0</version>
            <executions>
              <execution>
                <id>natives</id>
                <phase>process-classes</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>bash</executable>
                  <classpathScope>compile</classpathScope>
                  <arguments>
                    <argument>src/main/sh/build-natives</argument>
                    <argument>${project.build.outputDirectory}</argument>
                    <classpath/>
                    <argument>${java.home}</argument>
                    <argument>${scree.requireMujoco}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
