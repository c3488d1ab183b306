<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>nib</groupId>
    <artifactId>nib</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>nib-nibool</artifactId>
  <packaging>pom</packaging>
  <description>The NIB-OOL language</description>

  <modules>
    <module>runtime</module>
    <module>compiler</module>
    <module>jvm</module>
  </modules>
</project>
