package dev.noughts.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PostmasterTest {
    @Test
    void onlyMacOsFlushesThroughTheDrivesCache() {
        assertThat(Postmaster.fixedSettings(Platform.DARWIN))
                .contains("fsync=on", "wal_sync_method=fsync_writethrough");
        assertThat(Postmaster.fixedSettings(Platform.LINUX))
                .noneMatch(setting -> setting.startsWith("wal_sync_method"));
        assertThat(Postmaster.fixedSettings(Platform.WINDOWS)).isEqualTo(Postmaster.fixedSettings(Platform.LINUX));
    }
}
