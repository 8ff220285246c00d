package dev.noughts.server.problem;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.catalina.LifecycleException;
import org.apache.catalina.connector.Connector;
import org.apache.catalina.core.StandardHost;
import org.apache.catalina.startup.Tomcat;
import org.apache.coyote.http11.Http11NioProtocol;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProblemValveTest {
    @Test
    void aRequestThatComesJustAsTheNodeStopsIsToBeSentAgain(@TempDir Path folder)
            throws LifecycleException, IOException, InterruptedException {
        AtomicBoolean asked = new AtomicBoolean();
        Connector connector = new Connector(new Http11NioProtocol() {
            // Tomcat asks before the request line and after it.
            @Override
            public boolean isPaused() {
                return asked.getAndSet(true);
            }
        });
        connector.setProperty("address", "127.0.0.1");
        connector.setPort(0);
        Tomcat tomcat = new Tomcat();
        tomcat.setBaseDir(folder.toString());
        tomcat.setConnector(connector);
        ((StandardHost) tomcat.getHost()).setErrorReportValveClass(ProblemValve.class.getName());
        tomcat.start();
        try {
            HttpResponse<String> answer = HttpClient.newHttpClient()
                    .send(
                            HttpRequest.newBuilder(URI.create(
                                            "http://127.0.0.1:" + connector.getLocalPort() + "/api/v1/games"))
                                    .build(),
                            HttpResponse.BodyHandlers.ofString());

            assertThat(answer.statusCode()).isEqualTo(503);
            assertThat(answer.body()).contains("stopping");
        } finally {
            tomcat.stop();
            tomcat.destroy();
        }
    }
}
