FROM maven:3.9-eclipse-temurin-17 AS build
# npm fetches the page's sign-in library. Maven goes on without it, but an image must not.
RUN apt-get update && apt-get install -y --no-install-recommends npm
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2,sharing=locked \
    mvn -q -B -DskipTests -pl distribution -am package \
    && test -d game-web/target/classes/static/assets/oidc-client-ts

FROM eclipse-temurin:17-jre-noble
# The embedded PostgreSQL needs a user with a name; the health check needs curl.
RUN apt-get update \
    && apt-get install -y --no-install-recommends curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home noughts \
    && install -d -o noughts -m 700 /data \
    && ln -s /opt/noughts/noughts /usr/local/bin/noughts
COPY --from=build /source/noughts /source/LICENSE /source/distribution/target/THIRD-PARTY.txt /opt/noughts/
COPY --from=build /source/game-server/target/noughts-server.jar /source/game-cli/target/noughts-cli.jar /opt/noughts/lib/

USER 10001
ENV SERVER_ADDRESS=0.0.0.0 XDG_DATA_HOME=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=5s --timeout=3s --start-period=60s \
    CMD curl --fail --silent "http://127.0.0.1:8080${SERVER_SERVLET_CONTEXT_PATH%/}/actuator/health/readiness"
ENTRYPOINT ["noughts"]
CMD ["serve"]
