package dev.noughts.kernel.search;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.search.ThreatSearch.Win;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Plays as a person does: sensibly, on what it has noticed and as far as it can see. It stops at a count of positions,
 * so a faster machine makes it no stronger.
 */
public enum Amateur {
    EASY(0.024, 4, 7, 2_000, 300),
    MEDIUM(0.008, 8, 11, 11_000, 150),
    HARD(0.0015, 20, 21, 60_000, 30);

    private final double carelessness;
    private final int plies;
    private final int longestRunOfFours;
    private final long positions;
    private final int whims;

    /**
     * @param carelessness the chance of overlooking the plainest kind of three: see {@link Oversight}
     * @param longestRunOfFours in plies
     * @param whims how many points its taste may add to a move's score
     */
    Amateur(double carelessness, int plies, int longestRunOfFours, long positions, int whims) {
        this.carelessness = carelessness;
        this.plies = plies;
        this.longestRunOfFours = longestRunOfFours;
        this.positions = positions;
        this.whims = whims;
    }

    /** A square for the side to move. The game must not be over. */
    public int move(Board board, RandomGenerator random, Budget budget) {
        Engine engine = Engine.beforeAMove(board, budget);
        Position position = engine.position();
        Oversight.befall(position, carelessness, random);
        List<Integer> obvious = Obvious.cells(position, position.ply() < 2 && !Engine.isSmall(board.size()));
        if (!obvious.isEmpty()) {
            return obvious.get(random.nextInt(obvious.size())) + 1;
        }
        int[] tastes = random.ints(position.cells(), 0, whims).toArray();
        return engine.meter().withAtMost(positions, () -> think(position, engine.meter(), tastes)) + 1;
    }

    private int think(Position position, Meter meter, int[] tastes) {
        Threats threats = new Threats(position);
        ThreatSearch threatSearch = new ThreatSearch(position, threats, meter);
        Win win = threatSearch.find(Style.DIRECT, ThreatSearch.FOURS_ONLY, longestRunOfFours);
        if (win != null) {
            return win.cell();
        }
        Options options = new Options(position, threats, cell -> tastes[cell]);
        if (options.left() > 1) {
            new Lookahead(position, threats, threatSearch, meter, longestRunOfFours)
                    .deepen(options, plies, cell -> tastes[cell]);
        }
        return options.finding().cells().get(0);
    }
}
