package dev.noughts.log.work;

/** Something that runs in the background between {@link #start()} and {@link #stop()}. */
public interface Worker {
    void start();

    void stop();
}
