package dev.noughts.kernel.command;

import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.identity.PlayerId;

/** Whom the host wants to play. */
public sealed interface Opponent {
    OpponentType type();

    /** The computer, at some level. */
    record Computer(Level level) implements Opponent {
        @Override
        public OpponentType type() {
            return OpponentType.COMPUTER;
        }
    }

    /** Someone at the host's screen. The host's own seat holds the host or a second guest. */
    record Guest(PlayerId guest, PlayerId inHostSeat) implements Opponent {
        @Override
        public OpponentType type() {
            return OpponentType.GUEST;
        }
    }

    /** One player, who may accept or decline. */
    record Invited(PlayerId player) implements Opponent {
        @Override
        public OpponentType type() {
            return OpponentType.PLAYER;
        }
    }

    /** Whoever has the game's id. */
    record Link() implements Opponent {
        @Override
        public OpponentType type() {
            return OpponentType.LINK;
        }
    }

    /** The next player who asks for a quick match. */
    record Anyone() implements Opponent {
        @Override
        public OpponentType type() {
            return OpponentType.ANYONE;
        }
    }
}
