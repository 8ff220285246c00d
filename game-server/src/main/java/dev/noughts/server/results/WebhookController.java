package dev.noughts.server.results;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.noughts.command.bus.Creations;
import dev.noughts.server.request.Body;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.security.Operator;
import dev.noughts.server.web.Api;
import dev.noughts.webhooks.Dispatcher;
import dev.noughts.webhooks.ReceiverUrl;
import dev.noughts.webhooks.WebhookStatus;
import dev.noughts.webhooks.Webhooks;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Adding, listing, resuming and removing webhooks. */
@RestController
@RequestMapping(Api.ROOT + "/admin/webhooks")
record WebhookController(Webhooks webhooks, Dispatcher dispatcher, Creations creations) {
    record AddedWebhook(@JsonUnwrapped WebhookStatus webhook, String secret) {
        // Spring logs an answer at the level debug.
        @Override
        public String toString() {
            return webhook.toString();
        }
    }

    record WebhookList(List<WebhookStatus> webhooks) {}

    /** A repeat has the secret too, since its sender may never have got the first answer. */
    @PostMapping
    ResponseEntity<AddedWebhook> add(Operator operator, Body body, Parameters parameters) {
        ReceiverUrl url = ReceiverUrl.parse(body.allow("url").requiredText("url"));
        Creations.Created created = creations.once(
                operator.requestKey(parameters, "webhooks", url.uri().toString()), () -> webhooks.add(url));
        dispatcher.wake();
        String id = created.id().toString();
        return ResponseEntity.status(created.isNew() ? HttpStatus.CREATED : HttpStatus.OK)
                .body(new AddedWebhook(webhooks.status(id), webhooks.secret(id).text()));
    }

    @GetMapping
    WebhookList list() {
        return new WebhookList(webhooks.all());
    }

    @PostMapping("/{id}/resume")
    WebhookStatus resume(@PathVariable String id) {
        webhooks.resume(id);
        dispatcher.wake();
        return webhooks.status(id);
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void remove(@PathVariable String id) {
        webhooks.remove(id);
        dispatcher.wake();
    }
}
