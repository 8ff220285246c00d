<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.noughts</groupId>
    <artifactId>noughts</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>game-web</artifactId>
  <description>The web page, served as written</description>

  <dependencies>
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>lit-html</artifactId>
      <version>3.3.1</version>
      <scope>runtime</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.webjars</groupId>
      <artifactId>swagger-ui</artifactId>
      <version>5.35.1</version>
      <scope>runtime</scope>
    </dependency>
    <!-- Serves a WebJar's files at addresses without its version. -->
    <dependency>
      <groupId>org.webjars</groupId>
      <artifactId>webjars-locator-lite</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- oidc-client-ts has no WebJar, so npm fetches it. Only the page's Sign in needs it. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target xmlns:unless="ant:unless">
                <property name="npm" location="${project.build.directory}/npm"/>
                <property name="library" location="${npm}/node_modules/oidc-client-ts"/>
                <copy todir="${npm}">
                  <fileset dir="${project.basedir}" includes="package.json package-lock.json"/>
                </copy>
                <uptodate property="installed" srcfile="${npm}/package-lock.json" targetfile="${library}/package.json"/>
                <exec unless:set="installed" executable="npm" dir="${npm}" failifexecutionfails="false">
                  <arg line="ci --omit=dev --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error"/>
                </exec>
                <available property="fetched" file="${library}/package.json"/>
                <echo unless:set="fetched" level="error"
                      message="npm is missing or failed, so this build cannot offer Sign in (noughts.oidc.client-id)."/>
                <copy todir="${project.build.outputDirectory}/static/assets/oidc-client-ts" flatten="true">
                  <fileset dir="${library}" includes="LICENSE dist/browser/*.min.js" erroronmissingdir="false"/>
                </copy>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
