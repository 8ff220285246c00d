package dev.noughts.command.block;

import static dev.noughts.kernel.refusal.RefusalCode.BLOCKED;

import dev.noughts.command.game.Pairings;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.players.Blocks;
import org.springframework.stereotype.Component;

/** Lets any two play, unless one blocks the other. The refusal does not say which. */
@Component
record UnblockedPairings(Blocks blocks) implements Pairings {
    @Override
    public void require(PlayerId one, PlayerId other) {
        if (blocks.between(one, other)) {
            throw BLOCKED.because("One of you has blocked the other. Choose another opponent.");
        }
    }
}
