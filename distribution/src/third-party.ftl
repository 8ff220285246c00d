<#-- For license-maven-plugin. It finds the Maven dependencies; the list before them is kept by hand. -->
Noughts is distributed with the work of others, each under its own licence. A library's address has its source, and
says whether several licences are a choice. In noughts-server.jar each is an unchanged jar of its own under
BOOT-INF/lib, with whatever licence and notice it came with, and can be replaced there. noughts-cli.jar has the
classes of the terminal client's libraries merged into it.

Inside embedded-postgres-binaries, as built for Linux:

PostgreSQL: PostgreSQL License, https://www.postgresql.org/about/licence/
ICU: Unicode License, https://icu.unicode.org
libxml2 and libxslt: MIT, https://gitlab.gnome.org/GNOME/libxml2
OpenSSL: Apache-2.0, or before version 3 the OpenSSL and SSLeay licences, https://www.openssl.org
OSSP uuid: MIT, http://www.ossp.org/pkg/lib/uuid/
XZ Utils' liblzma: 0BSD or public domain, https://tukaani.org/xz/
zlib: Zlib, https://zlib.net

In the web page, for Sign in:

oidc-client-ts: Apache-2.0, https://github.com/authts/oidc-client-ts
jwt-decode, within it: MIT, https://github.com/auth0/jwt-decode

Packed by Spring Boot's plugin:

checker-qual: MIT, https://checkerframework.org
spring-boot-jarmode-tools: Apache-2.0, https://spring.io/projects/spring-boot

From Maven:

<#list dependencyMap as entry>
<#assign library = entry.getKey()>
${library.groupId}:${library.artifactId} ${library.version}: ${entry.getValue()?join("; ")}<#if library.url??>, ${library.url}</#if>
</#list>
