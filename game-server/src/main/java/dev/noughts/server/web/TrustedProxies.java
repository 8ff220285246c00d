package dev.noughts.server.web;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.UnknownHostException;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.ConnectionMetaData;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.InetAddressSet;

/** Takes a client's address from X-Forwarded-For, as far back as trusted proxies wrote it. Jetty's own believes anyone. */
record TrustedProxies(Predicate<String> trusted) implements HttpConfiguration.Customizer {
    static final String PRIVATE =
            "10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,100.64.0.0/10,169.254.0.0/16,127.0.0.0/8,::1/128,fc00::/7,fe80::/10";

    /** From CIDR blocks with commas between them, or else a regular expression. */
    static TrustedProxies of(String setting) {
        if (!setting.contains("/")) {
            return new TrustedProxies(Pattern.compile(setting).asMatchPredicate());
        }
        InetAddressSet blocks = new InetAddressSet();
        Collections.addAll(blocks, setting.strip().split("\\s*,\\s*"));
        return new TrustedProxies(address -> isIn(blocks, address));
    }

    @Override
    public Request customize(Request request, HttpFields.Mutable headers) {
        ConnectionMetaData connection = request.getConnectionMetaData();
        String address = peer(request);
        List<String> hops = request.getHeaders().getCSV(HttpHeader.X_FORWARDED_FOR, false);
        for (int hop = hops.size() - 1; hop >= 0 && trusted.test(address); hop--) {
            address = hops.get(hop);
        }
        SocketAddress client = InetSocketAddress.createUnresolved(address, 0);
        ConnectionMetaData forwarded = new ConnectionMetaData.Wrapper(connection) {
            @Override
            public SocketAddress getRemoteSocketAddress() {
                return client;
            }
        };
        return new Request.Wrapper(request) {
            @Override
            public ConnectionMetaData getConnectionMetaData() {
                return forwarded;
            }
        };
    }

    /** Must be asked before {@link #customize} puts the client in the proxy's place. */
    boolean sent(Request request) {
        return trusted.test(peer(request));
    }

    private static String peer(Request request) {
        return ((InetSocketAddress) request.getConnectionMetaData().getRemoteSocketAddress())
                .getAddress()
                .getHostAddress();
    }

    private static boolean isIn(InetAddressSet blocks, String address) {
        try {
            // In brackets it can only be an IPv6 literal, so nothing that a client wrote is looked up as a name.
            return blocks.test(InetAddress.getByName((address.contains(":") ? "[" : "[::ffff:") + address + "]"));
        } catch (UnknownHostException e) {
            return false;
        }
    }
}
