<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>nib</groupId>
    <artifactId>nib-game</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>nib-content</artifactId>
  <description>File formats, and the loader that makes a cartridge of a game's files</description>

  <dependencies>
    <dependency>
      <groupId>nib</groupId>
      <artifactId>nib-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>nib</groupId>
      <artifactId>nib-compiler</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>nib</groupId>
      <artifactId>nib-jvm</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.tomlj</groupId>
      <artifactId>tomlj</artifactId>
      <version>2.2.0</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>2.22.4</version>
    </dependency>
    <dependency>
      <groupId>io.airlift</groupId>
      <artifactId>aircompressor</artifactId>
      <version>2.0.3</version>
    </dependency>
    <dependency>
      <groupId>org.jcraft</groupId>
      <artifactId>jorbis</artifactId>
      <version>0.0.17</version>
    </dependency>
    <!-- jFLAC, with the residual coding that 24-bit files need and org.jflac lacks -->
    <dependency>
      <groupId>com.tianscar.javasound</groupId>
      <artifactId>javasound-flac</artifactId>
      <version>1.4.1</version>
    </dependency>
    <!-- For ADPCM. The application brings the native libraries. -->
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-sdl</artifactId>
      <version>${lwjgl.version}</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>${nib.root}/data/default</directory>
        <targetPath>nib/default</targetPath>
      </resource>
      <resource>
        <directory>${nib.root}/data/lib</directory>
        <targetPath>nib/library</targetPath>
      </resource>
    </resources>
  </build>
</project>
