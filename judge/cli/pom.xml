<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.queensjudge</groupId>
    <artifactId>queens-judge</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>queens-judge-cli</artifactId>
  <description>The command line, and the runnable jar.</description>

  <properties>
    <jar.name>queens-judge.jar</jar.name>
    <jar.main>org.queensjudge.internal.cli.Main</jar.main>
  </properties>

  <dependencies>
    <dependency>
      <!-- For the copy of the jar in a student's project, which brings JUnit itself. -->
      <groupId>org.queensjudge</groupId>
      <artifactId>queens-judge-junit</artifactId>
      <version>${project.version}</version>
      <exclusions>
        <exclusion>
          <groupId>org.junit.jupiter</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.queensjudge</groupId>
      <artifactId>queens-judge-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- People run `mvn test` to grade, which needs no commands. So they are compiled and tested from `mvn package` on. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <phase>prepare-package</phase>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <phase>prepare-package</phase>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <phase>prepare-package</phase>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
