package dev.noughts.log.view;

import dev.noughts.log.axon.Followers;
import dev.noughts.log.axon.PositionStore;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.axonframework.messaging.annotation.ClasspathParameterResolverFactory;
import org.axonframework.messaging.annotation.MultiParameterResolverFactory;
import org.axonframework.messaging.annotation.ParameterResolverFactory;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Every view, made from the projections that were found as beans. */
public final class Views {
    private final List<View> views;
    private final ParameterResolverFactory parameters;

    /** Handlers can take Axon's own parameters, and whatever these resolvers give. */
    public Views(
            List<Projection<?>> projections,
            List<ParameterResolverFactory> resolvers,
            JdbcClient jdbc,
            Followers followers,
            PositionStore positions) {
        this.parameters = MultiParameterResolverFactory.ordered(
                ClasspathParameterResolverFactory.forClass(Views.class),
                MultiParameterResolverFactory.ordered(resolvers));
        this.views = projections.stream().collect(Collectors.groupingBy(Projection::view)).entrySet().stream()
                .map(view -> new View(
                        view.getKey(), view.getValue(), ViewTables.live(jdbc), parameters, followers, positions))
                .sorted(Comparator.comparing((View view) -> !view.name().equals(View.FIRST))
                        .thenComparing(View::name))
                .toList();
    }

    public List<View> all() {
        return views;
    }

    /** Axon needs these to inspect a projection, also for its query handlers. */
    public ParameterResolverFactory parameters() {
        return parameters;
    }

    /** None until the first is filled, since that one checks the events against the rules. */
    public List<View> filled() {
        return views.get(0).isFilled() ? views.stream().filter(View::isFilled).toList() : List.of();
    }

    /** {@link View#catchUp} for each. */
    public boolean catchUp() {
        return views.stream().allMatch(View::catchUp);
    }
}
