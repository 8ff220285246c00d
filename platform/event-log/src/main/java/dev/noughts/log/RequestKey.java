package dev.noughts.log;

import java.nio.ByteBuffer;
import java.util.UUID;

/** An idempotency key and a fingerprint of the request it came with. Both are hashes, stored for ever. */
public record RequestKey(UUID id, long fingerprint) {
    /** The name under which a key travels in the metadata of Axon's messages. */
    public static final String METADATA = "requestKey";

    /** The same {@code key} in another {@code scope} is another key. */
    public static RequestKey of(String scope, String key, String request) {
        ByteBuffer id = ByteBuffer.wrap(Sha256.of(scope + "\n" + key));
        return new RequestKey(
                new UUID(id.getLong(), id.getLong()),
                ByteBuffer.wrap(Sha256.of(request)).getLong());
    }
}
