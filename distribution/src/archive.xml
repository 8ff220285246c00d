<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>archive</id>
  <formats>
    <format>tar.gz</format>
  </formats>

  <files>
    <file>
      <source>${project.basedir}/../noughts</source>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>${project.basedir}/../noughts</source>
      <destName>pbrain-noughts</destName>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>${project.basedir}/../game-server/target/noughts-server.jar</source>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>${project.basedir}/../game-cli/target/noughts-cli.jar</source>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>${project.build.directory}/THIRD-PARTY.txt</source>
      <fileMode>0644</fileMode>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <directory>${project.basedir}/..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>LICENSE</include>
        <include>README.md</include>
        <include>docs/**</include>
        <include>deploy/**</include>
        <include>examples/*.py</include>
        <include>examples/site/*</include>
        <include>examples/site/public/*</include>
        <include>game-server/src/main/resources/openapi.yaml</include>
      </includes>
      <excludes>
        <exclude>**/node_modules/**</exclude>
      </excludes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>
</assembly>
