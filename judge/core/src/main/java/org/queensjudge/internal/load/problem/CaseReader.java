package org.queensjudge.internal.load.problem;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.queensjudge.internal.io.Json;
import org.queensjudge.internal.model.fault.BadInput;
import org.queensjudge.internal.model.problem.Contract;
import org.queensjudge.internal.model.problem.Signature;
import org.queensjudge.internal.model.text.Words;
import org.queensjudge.internal.model.value.ItemsBuilder;
import org.queensjudge.internal.model.value.Scalar;
import org.queensjudge.internal.model.value.Type;
import org.queensjudge.internal.model.value.Value;

/** Streams a case file into values, holding each to its type. */
final class CaseReader {
    private final Path file;
    private final JsonParser parser;

    private final SharedTexts texts = new SharedTexts();

    private final boolean hidden;

    /** @param hidden whether a complaint has to do without quoting a value */
    CaseReader(Path file, JsonParser parser, boolean hidden) {
        this.hidden = hidden;
        this.file = file;
        this.parser = parser;
    }

    CaseFile read(Contract contract) throws IOException {
        List<Value> input = null;
        Value expected = null;
        expectObject("{\"input\": {...}, \"expected\": ...}");
        while (parser.nextValue() != JsonToken.END_OBJECT) {
            switch (parser.currentName()) {
                case "input" -> input = input(contract.inputs());
                case "expected" -> expected = value(contract.result());
                default -> throw unknownKey(List.of("input", "expected"));
            }
        }
        if (input == null) {
            throw new BadInput(file + " has no \"input\"; add it.");
        }
        return new CaseFile(input, Optional.ofNullable(expected));
    }

    private List<Value> input(List<Signature.Parameter> parameters) throws IOException {
        List<String> names = parameters.stream().map(Signature.Parameter::name).toList();
        Value[] values = new Value[names.size()];
        expectObject("an object with the keys " + Words.and(names));
        while (parser.nextValue() != JsonToken.END_OBJECT) {
            int index = names.indexOf(parser.currentName());
            if (index < 0) {
                throw unknownKey(names);
            }
            values[index] = value(parameters.get(index).type());
        }
        int missing = Arrays.asList(values).indexOf(null);
        if (missing >= 0) {
            throw complaint("add the parameter \"" + names.get(missing) + "\".");
        }
        return List.of(values);
    }

    private Value value(Type type) throws IOException {
        Type itemType = type.item();
        if (itemType == null) {
            Value value = scalar(type.scalar());
            if (type.scalar().holds(value)) {
                return value;
            }
        } else if (parser.currentToken() == JsonToken.START_ARRAY) {
            ItemsBuilder items = new ItemsBuilder();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(itemType));
            }
            return items.build();
        }
        if (hidden) {
            throw complaint("expected a value of type " + type + ".");
        }
        String found = StringUtils.abbreviate(parser.getText(), 40);
        boolean quoted = parser.currentToken() == JsonToken.VALUE_STRING;
        throw complaint("expected a value of type " + type + ", found " + (quoted ? '"' + found + '"' : found) + ".");
    }

    private Value scalar(Scalar wanted) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.VALUE_STRING) {
            return texts.of(parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength());
        } else if (token.isNumeric() && wanted.isReal()) {
            return new Value.Real(parser.getDoubleValue());
        } else if (token == JsonToken.VALUE_NUMBER_INT && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER) {
            return new Value.Whole(parser.getLongValue());
        }
        return token.isBoolean() ? Value.Truth.of(token == JsonToken.VALUE_TRUE) : new Value.Null();
    }

    private void expectObject(String wanted) {
        if (parser.currentToken() != JsonToken.START_OBJECT) {
            throw complaint("expected " + wanted + ".");
        }
    }

    private BadInput unknownKey(List<String> known) throws IOException {
        String key = parser.currentName();
        return complaint("unknown key \"" + key + "\"; " + Words.choices(key, known));
    }

    private BadInput complaint(String problem) {
        return new BadInput(Json.place(file, parser) + ": " + problem);
    }
}
