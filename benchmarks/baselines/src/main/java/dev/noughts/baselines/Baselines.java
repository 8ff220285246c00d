package dev.noughts.baselines;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class Baselines {
    public static void main(String[] arguments) {
        SpringApplication.run(Baselines.class, arguments);
    }
}
