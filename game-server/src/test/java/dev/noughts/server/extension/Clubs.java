package dev.noughts.server.extension;

import dev.noughts.command.bus.AggregateType;
import dev.noughts.kernel.command.PlayerRequest;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.refusal.RefusalCode;
import dev.noughts.log.AggregateCodec;
import dev.noughts.log.EncodedEvent;
import dev.noughts.log.LogEntry;
import dev.noughts.log.sql.Columns;
import dev.noughts.log.view.Projection;
import dev.noughts.log.view.ViewTables;
import dev.noughts.query.bus.Query;
import dev.noughts.server.support.Client;
import java.time.Instant;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.eventsourcing.EventSourcingHandler;
import org.axonframework.messaging.annotation.MetaDataValue;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.AggregateIdentifier;
import org.axonframework.modelling.command.AggregateLifecycle;
import org.axonframework.modelling.command.CreationPolicy;
import org.axonframework.queryhandling.QueryHandler;
import org.axonframework.serialization.SimpleSerializedType;
import org.axonframework.serialization.upcasting.event.IntermediateEventRepresentation;
import org.axonframework.serialization.upcasting.event.SingleEventUpcaster;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.node.ObjectNode;

/** A second aggregate, with its codec, an upcaster and a view: all of it beans, and nothing else knows of it. */
final class Clubs {
    static final List<Class<?>> BEANS = List.of(ClubType.class, ClubCodec.class, TitleToName.class, Members.class);
    static final String MIGRATION =
            "create table view_member (club uuid, player text, cause text, primary key (club, player))";
    static final AtomicInteger FOUNDINGS_SEEN = new AtomicInteger();

    private Clubs() {}

    interface ClubCommand extends PlayerRequest {
        UUID club();

        @Override
        default String scope() {
            return club().toString();
        }

        @Override
        default String meaning() {
            return toString();
        }
    }

    record FoundClub(UUID club, PlayerId player, String name) implements ClubCommand {}

    record JoinClub(UUID club, PlayerId player) implements ClubCommand {}

    interface ClubEvent {}

    record ClubFounded(UUID club, String name) implements ClubEvent {}

    record MemberJoined(UUID club, String player) implements ClubEvent {}

    static final class Club {
        @AggregateIdentifier
        UUID id;

        String name;
        final Set<String> members = new HashSet<>();

        @CommandHandler
        @CreationPolicy(AggregateCreationPolicy.ALWAYS)
        String handle(FoundClub command) {
            AggregateLifecycle.apply(new ClubFounded(command.club(), command.name()));
            AggregateLifecycle.apply(
                    new MemberJoined(command.club(), command.player().value()));
            return toString();
        }

        @CommandHandler
        String handle(JoinClub command) {
            if (members.contains(command.player().value())) {
                throw RefusalCode.ALREADY_SEATED.because("You are a member already.");
            }
            AggregateLifecycle.apply(new MemberJoined(id, command.player().value()));
            return toString();
        }

        @EventSourcingHandler
        void on(ClubFounded event) {
            id = event.club();
            name = event.name();
            FOUNDINGS_SEEN.incrementAndGet();
        }

        @EventSourcingHandler
        void on(MemberJoined event) {
            members.add(event.player());
        }

        @Override
        public String toString() {
            return name + " has " + members.size();
        }
    }

    static final class ClubType {
        @Bean
        static AggregateType<Club> clubType() {
            return new AggregateType<>(
                    Club.class,
                    ClubEvent.class,
                    command -> ((ClubCommand) command).club(),
                    id -> RefusalCode.NOT_FOUND.because("There is no such club."),
                    club -> club + ", as before",
                    club -> false);
        }
    }

    static final class ClubCodec implements AggregateCodec<ClubEvent> {
        @Override
        public Class<ClubEvent> events() {
            return ClubEvent.class;
        }

        @Override
        public Map<String, Integer> revisions() {
            return Map.of("ClubFounded", 2, "MemberJoined", 1);
        }

        @Override
        public EncodedEvent encode(ClubEvent event) {
            String type = event.getClass().getSimpleName();
            return new EncodedEvent(type, revisions().get(type), Instant.now(), Client.JSON.writeValueAsString(event));
        }

        @Override
        public ClubEvent decode(UUID stream, EncodedEvent event) {
            Class<? extends ClubEvent> type =
                    event.type().equals("ClubFounded") ? ClubFounded.class : MemberJoined.class;
            return Client.JSON.readValue(event.json(), type);
        }
    }

    /** Revision 1 of {@code ClubFounded} had a title. */
    static final class TitleToName extends SingleEventUpcaster {
        @Override
        protected boolean canUpcast(IntermediateEventRepresentation event) {
            return event.getType().equals(new SimpleSerializedType("ClubFounded", "1"));
        }

        @Override
        protected IntermediateEventRepresentation doUpcast(IntermediateEventRepresentation event) {
            return event.upcastPayload(
                    new SimpleSerializedType("ClubFounded", "2"),
                    ObjectNode.class,
                    data -> data.set("name", data.remove("title")));
        }
    }

    record ListMembers(UUID club) implements Query<String> {}

    record Member(MemberJoined joined, String cause) {}

    static final class Members extends Projection<Member> {
        private final JdbcClient jdbc;

        Members(JdbcClient jdbc) {
            super("members", "view_member");
            this.jdbc = jdbc;
        }

        @EventHandler
        void on(MemberJoined event, @MetaDataValue(LogEntry.COMMAND) String cause) {
            queue(new Member(event, cause));
        }

        @QueryHandler
        String handle(ListMembers query) {
            return jdbc.sql("select player || ' by ' || cause from view_member where club = ? order by 1")
                    .param(query.club())
                    .query(String.class)
                    .list()
                    .toString();
        }

        @Override
        protected void write(Collection<Member> members, ViewTables tables) {
            Columns.of(members)
                    .uuids(member -> member.joined().club())
                    .texts(member -> member.joined().player())
                    .texts(Member::cause)
                    .update(tables, "insert into view_member select * from %s");
        }
    }
}
