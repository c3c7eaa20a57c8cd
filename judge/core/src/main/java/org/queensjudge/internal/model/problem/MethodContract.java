package org.queensjudge.internal.model.problem;

import java.util.List;
import org.queensjudge.internal.model.value.Type;

/** One call of one method. */
public record MethodContract(Signature signature) implements Contract {
    @Override
    public Signature anchor() {
        return signature;
    }

    @Override
    public List<Signature.Parameter> inputs() {
        return signature.parameters();
    }

    @Override
    public Type result() {
        return signature.result();
    }

    @Override
    public String toString() {
        return signature.toString();
    }
}
