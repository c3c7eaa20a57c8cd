package org.queensjudge.internal.server;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.queensjudge.internal.server.web.Role;

/** Walks every route that the HTTP library serves, as everyone. A route that is not listed here fails. */
class RoutesIT extends SiteFixture {
    /** What a stranger, a student who owns nothing, a teacher and an administrator get. 4xx other than 401 and 404 got in. */
    private static final String RULES = """
            GET /static/{name}                      200 200 200 200
            GET /healthz                            200 200 200 200
            GET /api/v1/openapi.json                200 200 200 200
            GET /sign-in                            200 200 200 200
            POST /sign-in                           422 422 422 422
            GET /sign-up                            200 200 200 200
            POST /sign-up                           422 422 422 422
            POST /sign-out                          303 303 303 303
            GET /setup                              404 404 404 404
            POST /setup                             404 404 404 404
            GET /reset                              404 404 404 404
            POST /reset                             404 404 404 404
            GET /account                            401 200 200 200
            POST /account/password                  401 422 422 422
            POST /account/tokens                    401 200 200 200
            POST /account/tokens/{id}/revoke        401 404 404 404
            GET /api/v1/me                          401 200 200 200
            GET /                                   401 200 200 200
            GET /api/v1/problems                    401 200 200 200
            GET /api/v1/problems/{id}               401 200 200 200
            GET /problems/{id}                      401 200 200 200
            POST /problems/{id}/run                 401 400 400 400
            POST /problems/{id}/stress              401 400 400 400
            GET /problems/{id}/board                401 200 200 200
            GET /problems/{id}/references/{name}    401 404 404 404
            POST /api/v1/runs                       401 400 400 400
            POST /api/v1/submissions                401 400 400 400
            GET /api/v1/submissions                 401 200 200 200
            GET /api/v1/submissions/{id}            401 404 404 200
            GET /api/v1/submissions/{id}/events     401 404 404 200
            GET /submissions                        401 200 200 200
            GET /submissions/{id}                   401 404 404 200
            GET /submissions/{id}/result            401 404 404 200
            POST /submissions/{id}/compare          401 404 404 404
            GET /metrics                            401 404 404 200
            GET /admin                              401 404 404 200
            GET /admin/users                        401 404 404 200
            POST /admin/users                       401 404 404 422
            POST /admin/users/{id}                  401 404 404 422
            POST /admin/users/{id}/reset            401 404 404 200
            POST /admin/sign-up                     401 404 404 303
            """;

    @Test
    void everyRouteHasARuleAndKeepsIt() {
        site.start(1);
        // The first user, token and submission, so that 1 stands for each.
        Client owner = site.student("owner");
        assertThat(owner.verdict(owner.submit(TestSite.PROBLEM, TestSite.RIGHT)))
                .isEqualTo("ACCEPTED");
        List<Client> visitors = List.of(
                site.stranger,
                site.student("other"),
                site.user("teacher", Role.TEACHER),
                site.user("admin", Role.ADMIN));
        List<String> found = site.site.routes().stream()
                .map(route -> route
                        + visitors.stream()
                                .map(visitor -> " " + visit(visitor, route).status())
                                .collect(joining()))
                .toList();
        assertThat(found)
                .containsExactlyInAnyOrderElementsOf(
                        RULES.lines().map(StringUtils::normalizeSpace).toList());
    }

    private static Client.Answer visit(Client visitor, String route) {
        String path = route.split(" ")[1]
                .replace("/static/{name}", "/static/report.css")
                .replace("/problems/{id}", "/problems/" + TestSite.PROBLEM)
                .replace("{name}", "PlusOne")
                .replace("{id}", "1");
        Client.Answer answer = route.startsWith("GET") ? visitor.get(path) : visitor.form(path);
        assertThat(answer.header("Content-Security-Policy"))
                .as(route)
                .startsWith("default-src 'none'; script-src 'self';");
        if (answer.header("Content-Type").startsWith("text/html")) {
            assertThat(answer.text())
                    .as(route)
                    .doesNotContainPattern("(src|href)=\"(https?:)?//|<script(?![^>]* src=)|<style| style=| on\\w+=");
        }
        return answer;
    }

    @Test
    void theOpenApiDocumentHasTheRoutesAndTheirFields() {
        site.start(1);
        JsonNode document = site.stranger.get("/api/v1/openapi.json").json();
        List<String> described = new ArrayList<>();
        document.get("paths").properties().forEach(path -> path.getValue()
                .fieldNames()
                .forEachRemaining(
                        method -> described.add(method.toUpperCase(Locale.ROOT) + " /api/v1" + path.getKey())));
        assertThat(described)
                .containsExactlyInAnyOrderElementsOf(site.site.routes().stream()
                        .filter(route -> route.contains(" /api/"))
                        .toList());

        Client user = site.student("user");
        long id = user.submit(TestSite.PROBLEM, "package a.;\n" + TestSite.WRONG);
        JsonNode schemas = document.at("/components/schemas");
        Map.of(
                        "Submission", user.result(id),
                        "Submissions", user.get("/api/v1/submissions").json(),
                        "State",
                                Client.parse(find(
                                        "data: (.*)",
                                        user.get("/api/v1/submissions/" + id + "/events")
                                                .text())),
                        "Problems", user.get("/api/v1/problems").json(),
                        "Problem", user.get("/api/v1/problems/next").json(),
                        "Run",
                                user.json("/api/v1/runs", Map.of("problem", "next", "source", TestSite.RIGHT))
                                        .json(),
                        "User", user.get("/api/v1/me").json(),
                        "Refusal", user.get("/api/v1/nothing").json())
                .forEach((name, reply) -> assertFits(reply, schemas.get(name), schemas));
    }

    private static void assertFits(JsonNode value, JsonNode schema, JsonNode schemas) {
        if (schema.has("$ref")) {
            assertFits(
                    value,
                    schemas.get(
                            StringUtils.substringAfterLast(schema.get("$ref").asText(), "/")),
                    schemas);
        } else if (schema.has("properties")) {
            assertThat(value.properties().stream().map(Map.Entry::getKey))
                    .containsExactlyInAnyOrderElementsOf(schema.get("properties").properties().stream()
                            .map(Map.Entry::getKey)
                            .toList());
            value.properties()
                    .forEach(member -> assertFits(
                            member.getValue(), schema.get("properties").get(member.getKey()), schemas));
        } else if (schema.has("items")) {
            value.forEach(item -> assertFits(item, schema.get("items"), schemas));
        } else if (schema.has("type")) {
            assertThat(schema.get("type").toString().replace("integer", "number"))
                    .contains(value.getNodeType().name().toLowerCase(Locale.ROOT));
        }
    }
}
