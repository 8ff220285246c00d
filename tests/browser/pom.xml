<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.noughts</groupId>
    <artifactId>noughts</artifactId>
    <version>1.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>browser-tests</artifactId>
  <description>Plays the web page in an installed Chromium, against the packaged server</description>

  <properties>
    <!-- A name on the PATH or a file; when blank, the usual names are tried. -->
    <chromium/>
  </properties>

  <dependencies>
    <!-- Only so that the jar is packaged first: the tests run it as a process. -->
    <dependency>
      <groupId>dev.noughts</groupId>
      <artifactId>game-server</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.microsoft.playwright</groupId>
      <artifactId>playwright</artifactId>
      <version>1.64.0</version>
      <scope>test</scope>
    </dependency>
    <!-- For its copy of axe.min.js. -->
    <dependency>
      <groupId>com.deque.html.axe-core</groupId>
      <artifactId>playwright</artifactId>
      <version>4.11.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.noughts</groupId>
      <artifactId>test-proxy</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <!-- They wait for much of their time. Each JVM has its own servers and browser. -->
          <forkCount>3</forkCount>
          <systemPropertyVariables>
            <firstPort>7${surefire.forkNumber}00</firstPort>
            <chromium>${chromium}</chromium>
            <server.jar>${project.basedir}/../../game-server/target/noughts-server.jar</server.jar>
            <reports>${project.build.directory}/failsafe-reports/${surefire.forkNumber}</reports>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
