package dev.noughts.load.wire;

import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** An answer. Under load it is searched as compact JSON, which costs far less than parsing it. */
public record Answer(int status, String body) {
    public Answer expect(int expected) throws WrongAnswer {
        if (status != expected) {
            throw new WrongAnswer("status " + expected, status + " " + body);
        }
        return this;
    }

    public Answer expect(String text) throws WrongAnswer {
        if (!body.contains(text)) {
            throw new WrongAnswer(text, body);
        }
        return this;
    }

    /** The first string with this name. */
    public String text(String name) throws WrongAnswer {
        return between('"' + name + "\":\"", '"');
    }

    /** The first value with this name, which must be a whole number. */
    public int number(String name) throws WrongAnswer {
        String opening = '"' + name + "\":";
        int start = body.indexOf(opening) + opening.length();
        int end = start;
        while (end < body.length() && Character.isDigit(body.charAt(end))) {
            end++;
        }
        if (start < opening.length() || end == start) {
            throw new WrongAnswer("a number for " + name, body);
        }
        return Integer.parseInt(body, start, end, 10);
    }

    /** The first array of whole numbers with this name. */
    public List<Integer> numbers(String name) throws WrongAnswer {
        String items = between('"' + name + "\":[", ']');
        List<Integer> numbers = new ArrayList<>();
        for (int from = 0; from < items.length(); ) {
            int comma = items.indexOf(',', from);
            int to = comma < 0 ? items.length() : comma;
            numbers.add(Integer.parseInt(items, from, to, 10));
            from = to + 1;
        }
        return numbers;
    }

    public JsonNode json() {
        return JsonMapper.shared().readTree(body);
    }

    private String between(String opening, char closing) throws WrongAnswer {
        int start = body.indexOf(opening);
        int end = start < 0 ? -1 : body.indexOf(closing, start + opening.length());
        if (end < 0) {
            throw new WrongAnswer(opening, body);
        }
        return body.substring(start + opening.length(), end);
    }
}
