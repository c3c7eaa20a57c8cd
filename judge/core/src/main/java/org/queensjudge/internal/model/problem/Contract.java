package org.queensjudge.internal.model.problem;

import java.util.List;
import org.queensjudge.internal.model.value.Type;

/** What a solution has to offer, and so what a case consists of. */
public sealed interface Contract permits MethodContract {
    /** The method by which a solution is recognised in a source. */
    Signature anchor();

    /** The parts of a case's input. */
    List<Signature.Parameter> inputs();

    /** The type of a case's expected value. */
    Type result();
}
