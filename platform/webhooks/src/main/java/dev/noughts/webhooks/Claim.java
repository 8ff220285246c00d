package dev.noughts.webhooks;

import dev.noughts.log.Era;
import java.util.UUID;

/** This node's turn to serve a webhook, as it began. It holds for one era at most. */
record Claim(UUID webhook, ReceiverUrl url, SigningSecret secret, long position, boolean failing, Era era) {}
