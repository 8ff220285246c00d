<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.noughts</groupId>
    <artifactId>noughts</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>game-cli</artifactId>
  <description>The terminal client. It speaks the public HTTP API and nothing else.</description>

  <properties>
    <jline.version>4.6.0</jline.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.noughts</groupId>
      <artifactId>shared-kernel</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-reader</artifactId>
      <version>${jline.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-terminal-jni</artifactId>
      <version>${jline.version}</version>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
    </dependency>
    <!-- Tells the encoding of a saved game. Jackson alone does not read Windows-1252. -->
    <dependency>
      <groupId>com.ibm.icu</groupId>
      <artifactId>icu4j</artifactId>
      <version>79.1</version>
    </dependency>
    <!-- Only for its reader of byte-order marks. Those of Commons IO and SnakeYAML hang on a pipe's short first line. -->
    <dependency>
      <groupId>com.squareup.okhttp3</groupId>
      <artifactId>okhttp-jvm</artifactId>
      <version>5.5.1</version>
    </dependency>
    <dependency>
      <groupId>dev.noughts</groupId>
      <artifactId>test-proxy</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>noughts-cli</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Otherwise a second build would shade the jar that the first one shaded. -->
          <forceCreation>true</forceCreation>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <createDependencyReducedPom>false</createDependencyReducedPom>
          <filters>
            <filter>
              <artifact>*:*</artifact>
              <excludes>
                <exclude>module-info.class</exclude>
                <exclude>META-INF/MANIFEST.MF</exclude>
                <exclude>META-INF/maven/**</exclude>
                <exclude>META-INF/versions/**</exclude>
                <exclude>META-INF/native-image/**</exclude>
              </excludes>
            </filter>
            <!-- The detector needs none of ICU's other 15 MB. -->
            <filter>
              <artifact>com.ibm.icu:icu4j</artifact>
              <includes>
                <include>com/ibm/icu/text/Charset*</include>
              </includes>
            </filter>
          </filters>
        </configuration>
        <executions>
          <execution>
            <id>default</id>
            <configuration>
              <transformers combine.self="override">
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/NOTICE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>dev.noughts.cli.Noughts</mainClass>
                  <manifestEntries>
                    <Implementation-Version>${project.version}</Implementation-Version>
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The *IT tests run both packaged jars. Without tests, the client builds without the server. -->
    <profile>
      <id>against-the-server</id>
      <activation>
        <property>
          <name>!skipTests</name>
        </property>
      </activation>
      <dependencies>
        <!-- Only orders the build: a POM with everything excluded puts nothing on any classpath. -->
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
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <configuration>
              <!-- They mostly wait. Each JVM has its own server. -->
              <forkCount>3</forkCount>
              <systemPropertyVariables>
                <client.jar>${project.build.directory}/noughts-cli.jar</client.jar>
                <server.jar>${project.basedir}/../game-server/target/noughts-server.jar</server.jar>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
