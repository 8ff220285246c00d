package dev.noughts.server.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.server.support.Service;
import org.junit.jupiter.api.Test;
import org.springframework.boot.autoconfigure.task.TaskSchedulingProperties;
import org.springframework.scheduling.config.ScheduledTaskHolder;

class ScheduledTasksTest {
    @Test
    void eachHasAThreadOfItsOwn() {
        Service service = Service.shared();

        assertThat(service.bean(ScheduledTaskHolder.class).getScheduledTasks())
                .hasSize(service.bean(TaskSchedulingProperties.class).getPool().getSize());
    }
}
