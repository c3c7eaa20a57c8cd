<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.queensjudge</groupId>
    <artifactId>queens-judge</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>queens-judge-junit</artifactId>
  <description>The public API: grades a solution as JUnit 5 tests. Its own tests are what `mvn test` grades with.</description>

  <properties>
    <!-- Submissions run in JVMs of their own, so a fork would only add its start-up, and could not have the last
         word. Plain 0 draws a warning. -->
    <forkCount>0C</forkCount>
    <surefire.useSystemClassLoader>false</surefire.useSystemClassLoader>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.queensjudge</groupId>
      <artifactId>queens-judge-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Or each failure would be printed here too. -->
          <printSummary>false</printSummary>
          <!-- A benchmark, which only its profile runs. -->
          <excludes>
            <exclude>**/CompareTest.java</exclude>
          </excludes>
          <systemPropertyVariables>
            <!-- Where the user stood, which is where a relative -Dsolution starts. -->
            <queensjudge.cwd>${user.dir}</queensjudge.cwd>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <!-- Under these the parent turns off all tests; each turns one class back on. -->
  <profiles>
    <profile>
      <id>solution</id>
      <activation>
        <property>
          <name>solution</name>
        </property>
      </activation>
      <properties>
        <maven.test.skip>false</maven.test.skip>
        <test>SolutionsTest</test>
      </properties>
    </profile>
    <profile>
      <id>compare</id>
      <activation>
        <property>
          <name>compare</name>
        </property>
      </activation>
      <properties>
        <maven.test.skip>false</maven.test.skip>
        <test>CompareTest</test>
        <forkCount>1</forkCount>
      </properties>
    </profile>
  </profiles>
</project>
