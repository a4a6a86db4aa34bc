<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.scree</groupId>
    <artifactId>scree</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>scree-testkit-browser</artifactId>
  <name>Scree test kit for pages</name>

  <dependencies>
    <dependency>
      <groupId>dev.scree</groupId>
      <artifactId>scree-files</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>peers</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <version>3.8.1</version>
            <executions>
              <execution>
                <!-- TypeScript checks the pages' JSDoc types. -->
                <id>typescript</id>
                <phase>generate-test-resources</phase>
                <goals>
                  <goal>unpack</goal>
                </goals>
                <configuration>
                  <artifactItems>
                    <artifactItem>
                      <groupId>org.webjars.npm</groupId>
                      <artifactId>typescript</artifactId>
                      <version>5.9.3</version>
                      <includes>**/lib/*tsc.js,**/lib/lib.*.d.ts</includes>
                      <outputDirectory>${project.build.directory}/typescript</outputDirectory>
                      <fileMappers>
                        <org.codehaus.plexus.components.io.filemappers.FlattenFileMapper/>
                      </fileMappers>
                    </artifactItem>
                  </artifactItems>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
