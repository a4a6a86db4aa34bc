<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.scree</groupId>
    <artifactId>scree</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>scree-native-sand</artifactId>
  <name>Scree native sand solver</name>

  <properties>
    <!-- When true, a missing tool fails the build; otherwise sand runs in Java. -->
    <scree.requireSand>false</scree.requireSand>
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
      <id>sand-natives</id>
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
                    <argument>${scree.requireSand}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <!-- The sand bundle's tests load it in place of the NVIDIA driver. -->
      <id>peers</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.5.0</version>
            <executions>
              <execution>
                <id>stand-in-driver</id>
                <phase>process-test-classes</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>c++</executable>
                  <commandlineArgs>-std=c++17 -O2 -ffp-contract=off -fno-math-errno -Wall -Wextra -Werror -fPIC -fvisibility=hidden -shared
                    -Isrc/main/cpp src/test/cpp/stand_in_driver.cpp -o target/libcuda-stand-in.so</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
