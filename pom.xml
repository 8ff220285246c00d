<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.springframework.boot</groupId>
    <artifactId>spring-boot-starter-parent</artifactId>
    <version>4.2.0</version>
    <relativePath/>
  </parent>

  <groupId>dev.noughts</groupId>
  <artifactId>noughts</artifactId>
  <version>1.0.0</version>
  <packaging>pom</packaging>
  <name>Noughts</name>
  <description>An event-sourced game server for tic-tac-toe and its larger boards</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
    </license>
  </licenses>

  <modules>
    <module>shared-kernel</module>
    <module>platform/event-log</module>
    <module>platform/embedded-database</module>
    <module>platform/store</module>
    <module>platform/players</module>
    <module>platform/transfer</module>
    <module>game-command</module>
    <module>game-query</module>
    <module>tests/test-database</module>
    <module>benchmarks/engine</module>
    <module>game-web</module>
    <module>game-server</module>
    <module>game-cli</module>
    <module>distribution</module>
  </modules>

  <properties>
    <java.version>17</java.version>
    <axon.version>4.13.0</axon.version>
    <!-- Axon's fixtures, jqwik and ArchUnit run on JUnit 5; Spring Boot would choose 6. -->
    <junit-jupiter.version>5.14.5</junit-jupiter.version>
    <maven.test.redirectTestOutputToFile>true</maven.test.redirectTestOutputToFile>
    <!-- Tests are short-lived, so the optimising compiler would cost more than it gives. -->
    <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
    <errorprone.options>-Xplugin:ErrorProne -XepDisableWarningsInGeneratedCode -Xep:InlineMeSuggester:OFF</errorprone.options>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.axonframework</groupId>
        <artifactId>axon-messaging</artifactId>
        <version>${axon.version}</version>
        <exclusions>
          <exclusion>
            <groupId>com.thoughtworks.xstream</groupId>
            <artifactId>xstream</artifactId>
          </exclusion>
        </exclusions>
      </dependency>
      <dependency>
        <groupId>org.axonframework</groupId>
        <artifactId>axon-eventsourcing</artifactId>
        <version>${axon.version}</version>
      </dependency>
      <dependency>
        <groupId>org.axonframework</groupId>
        <artifactId>axon-test</artifactId>
        <version>${axon.version}</version>
      </dependency>
      <!-- The compiler needs it to read the PostgreSQL driver's nullness annotations. -->
      <dependency>
        <groupId>org.checkerframework</groupId>
        <artifactId>checker-qual</artifactId>
        <version>3.49.5</version>
        <scope>provided</scope>
      </dependency>
      <dependency>
        <groupId>net.jqwik</groupId>
        <artifactId>jqwik</artifactId>
        <version>1.9.3</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <java>
              <palantirJavaFormat>
                <version>2.103.0</version>
              </palantirJavaFormat>
            </java>
          </configuration>
        </plugin>
        <!-- Run by hand: see docs/contributing.md. -->
        <plugin>
          <groupId>org.pitest</groupId>
          <artifactId>pitest-maven</artifactId>
          <version>1.30.2</version>
          <dependencies>
            <dependency>
              <groupId>org.pitest</groupId>
              <artifactId>pitest-junit5-plugin</artifactId>
              <version>1.2.3</version>
            </dependency>
          </dependencies>
          <configuration>
            <targetClasses>
              <param>dev.noughts.kernel.board.*</param>
              <param>dev.noughts.kernel.command.*</param>
              <param>dev.noughts.kernel.game.*</param>
              <param>dev.noughts.kernel.rules.*</param>
              <param>dev.noughts.command.game.Game</param>
              <param>dev.noughts.command.computer.ComputerSaga</param>
              <param>dev.noughts.command.computer.ComputerSeat</param>
            </targetClasses>
            <targetTests>
              <param>dev.noughts.kernel.board.*</param>
              <param>dev.noughts.kernel.game.*</param>
              <param>dev.noughts.kernel.rules.*</param>
              <param>dev.noughts.command.*</param>
            </targetTests>
            <excludedTestClasses>
              <param>*EveryGameTest</param>
            </excludedTestClasses>
            <failWhenNoMutations>false</failWhenNoMutations>
            <outputFormats>HTML,CSV</outputFormats>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- The load generator and the systems that it compares Noughts with. benchmarks/run builds them. -->
    <profile>
      <id>benchmarks</id>
      <modules>
        <module>benchmarks/load</module>
        <module>benchmarks/baselines</module>
      </modules>
    </profile>
    <!-- The formatter, Error Prone and NullAway. On unless -Dquick is given, as the launcher does. -->
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <showWarnings>true</showWarnings>
              <failOnWarning>true</failOnWarning>
              <compilerArgs>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone.options} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dev.noughts -XepOpt:NullAway:ExcludedFieldAnnotations=picocli.CommandLine.ParentCommand,picocli.CommandLine.Spec</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone.options} -Xep:NullAway:OFF -XepOpt:NullAway:AnnotatedPackages=dev.noughts</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- Fails on a break of the libraries' public classes since the last release. Run .ci/build-release first. -->
    <profile>
      <id>compatibility</id>
      <build>
        <plugins>
          <plugin>
            <groupId>com.github.siom79.japicmp</groupId>
            <artifactId>japicmp-maven-plugin</artifactId>
            <version>0.27.0</version>
            <dependencies>
              <!-- The plugin's own Groovy cannot run on Java 25. -->
              <dependency>
                <groupId>org.apache.groovy</groupId>
                <artifactId>groovy-jsr223</artifactId>
                <version>${groovy.version}</version>
              </dependency>
            </dependencies>
            <configuration>
              <oldVersion>
                <file>
                  <path>${maven.multiModuleProjectDirectory}/.ci/released/${project.artifactId}.jar</path>
                </file>
              </oldVersion>
              <parameter>
                <includeModules>
                  <includeModule>shared-kernel|event-log|embedded-database</includeModule>
                </includeModules>
                <onlyModified>true</onlyModified>
                <breakBuildOnBinaryIncompatibleModifications>true</breakBuildOnBinaryIncompatibleModifications>
                <breakBuildOnSourceIncompatibleModifications>true</breakBuildOnSourceIncompatibleModifications>
                <postAnalysisScript>${maven.multiModuleProjectDirectory}/.ci/sealed-interfaces.groovy</postAnalysisScript>
              </parameter>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>cmp</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- For CI, since the generator is a large download. -->
    <profile>
      <id>generated-client</id>
      <modules>
        <module>tests/generated-client</module>
      </modules>
    </profile>
    <!-- Plays the page in an installed Chromium. Off unless asked for, because Playwright's driver is a large download. -->
    <profile>
      <id>browser</id>
      <modules>
        <module>tests/browser</module>
      </modules>
    </profile>
    <!-- Kills and freezes real processes for several minutes. See docs/fault-test.md. -->
    <profile>
      <id>faults</id>
      <modules>
        <module>tests/faults</module>
      </modules>
    </profile>
  </profiles>
</project>
