<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>nib</groupId>
    <artifactId>nib-nibool</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>nib-jvm</artifactId>
  <description>From a program image to JVM bytecode</description>

  <dependencies>
    <dependency>
      <groupId>nib</groupId>
      <artifactId>nib-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
      <version>9.10.1</version>
    </dependency>
    <dependency>
      <groupId>nib</groupId>
      <artifactId>nib-compiler</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
