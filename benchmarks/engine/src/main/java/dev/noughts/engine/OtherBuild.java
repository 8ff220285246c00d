package dev.noughts.engine;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.search.Budget;
import dev.noughts.kernel.search.Expert;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;

/** The expert of another build of the kernel, in a class loader of its own, through the API of the first release. */
final class OtherBuild implements Contestant {
    private final Path jar;
    private final ClassLoader loader;
    private final Duration time;

    OtherBuild(Path jar, Duration time) throws IOException {
        this.jar = jar;
        this.time = time;
        loader = new URLClassLoader(new URL[] {jar.toRealPath().toUri().toURL()}, ClassLoader.getPlatformClassLoader());
    }

    @Override
    public int move(Board board, RandomGenerator random) {
        if (board.rules().rule() != Rule.FREE) {
            throw new IllegalArgumentException("Another build plays the free rule only.");
        }
        try {
            Object size = its(Size.class)
                    .getMethod("parse", String.class)
                    .invoke(null, board.size().toString());
            Object first = its(Mark.class).getField(board.first().name()).get(null);
            Object itsBoard = its(Board.class)
                    .getMethod("after", its(Size.class), its(Mark.class), List.class)
                    .invoke(null, size, first, board.moves());
            Object budget = its(Budget.class)
                    .getMethod("of", Duration.class, LongSupplier.class)
                    .invoke(null, time, (LongSupplier) Main::cpuNanos);
            Object choice = its(Expert.class)
                    .getMethod("choose", its(Board.class), RandomGenerator.class, its(Budget.class))
                    .invoke(null, itsBoard, random, budget);
            return (int) choice.getClass().getMethod("square").invoke(choice);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalArgumentException(jar + " is no build of shared-kernel: " + failure, failure);
        }
    }

    private Class<?> its(Class<?> ours) throws ClassNotFoundException {
        return loader.loadClass(ours.getName());
    }
}
