package dev.noughts.kernel.search;

import static dev.noughts.kernel.search.Position.NO_CELL;

/** Lists the forcing moves in a position, and the replies to them. Every proof rests on the replies being complete. */
final class Threats {
    private static final int BLOCKS_FIRST = 1 << 20;
    private static final boolean[] PREPARES_FORK = new boolean[Cross.ALL.size()];

    static {
        for (int cross = 0; cross < PREPARES_FORK.length; cross++) {
            PREPARES_FORK[cross] = Cross.ALL.get(cross).mayPrepareFork();
        }
    }

    private final Position position;
    private final Candidates blocks = new Candidates();
    private final Candidates blocksOfOne = new Candidates();

    Threats(Position position) {
        this.position = position;
    }

    /**
     * Adds the cells that leave the waiting side, which must have a fork and no winning cell, without a fork. Any other
     * reply loses, unless it is a four.
     */
    void addBlocks(Candidates replies, int bonus) {
        Prospects attacker = position.waiter();
        int fork = attacker.first(Force.FORK);
        listBlocks(fork, blocks);
        while (blocks.size() > 0 && (fork = attacker.next(Force.FORK, fork)) != NO_CELL) {
            listBlocks(fork, blocksOfOne);
            blocks.retain(blocksOfOne);
        }
        for (int index = 0; index < blocks.size(); index++) {
            replies.add(blocks.cell(index), bonus + position.appeal(blocks.cell(index)));
        }
    }

    /** Adds every reply to a three that does not lose at once: the blocks, and then the fours. */
    void addReplies(Candidates replies) {
        addBlocks(replies, BLOCKS_FIRST);
        addFours(Force.IDLE_FOUR, NO_CELL, replies);
    }

    /** Adds the mover's fours of this force or more within reach of {@code focus}, or anywhere if that is no cell. */
    void addFours(Force force, int focus, Candidates moves) {
        Prospects mover = position.mover();
        for (int cell = mover.first(force); cell != NO_CELL; cell = mover.next(force, cell)) {
            addIfInReach(cell, focus, moves);
        }
    }

    /** Adds the mover's likely threes that are not fours, within reach of {@code focus} if there is one. */
    void addThrees(int focus, Candidates moves) {
        Prospects mover = position.mover();
        for (int cell = 0; cell < position.cells(); cell++) {
            if (PREPARES_FORK[mover.cross(cell)]) {
                addIfInReach(cell, focus, moves);
            }
        }
    }

    private void addIfInReach(int cell, int focus, Candidates moves) {
        if ((focus == NO_CELL || position.lines().inReach(cell, focus)) && !moves.contains(cell)) {
            moves.add(cell, position.appeal(cell));
        }
    }

    /** A fork is stopped on its own cell, or on one of its winning cells if it has only two. */
    private void listBlocks(int fork, Candidates cells) {
        position.rays().addWinningAfter(fork, position.waiter(), cells.cleared());
        if (cells.size() > 2) {
            cells.cleared();
        }
        cells.add(fork, 0);
    }
}
