<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.queensjudge</groupId>
    <artifactId>queens-judge</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>queens-judge-worker</artifactId>
  <description>Runs inside the confined JVM. Needs only the JDK, so that it starts fast.</description>
</project>
