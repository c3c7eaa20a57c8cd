package org.queensjudge.internal.compile.junit;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.queensjudge.internal.compile.CompilerCall;
import org.queensjudge.internal.compile.ProblemCompileOptions;
import org.queensjudge.internal.io.RecordCodec;

/**
 * A request to compile one group's tests against a submission, and to guard that submission.
 *
 * @param outline what compiling the tests against the reference showed; empty if this is that compile
 * @param classes the submission's and the given class files, by binary name
 * @param givenClasses the binary names of those that are named as given ones are. They are compiled again
 * @param libraries the paths of the jars that the tests may use
 * @param dataFiles the paths of the data files on the class path
 * @param guarded whether the {@code api} layer is in force
 */
public record TestsRequest(
        Tests tests,
        Optional<TestOutline> outline,
        Map<String, byte[]> classes,
        Set<String> givenClasses,
        List<String> libraries,
        Set<String> dataFiles,
        ProblemCompileOptions options,
        boolean guarded)
        implements CompilerCall<CompiledTests> {
    /**
     * The test sources of one group.
     *
     * @param digest identifies the sources and the rest of the problem
     * @param sources by path, with the helper classes that they take from other groups
     * @param given the sources of the given classes, by path
     */
    public record Tests(
            String digest, SortedMap<String, String> sources, SortedMap<String, String> given, boolean runDisabled) {}

    Map<String, byte[]> ownClasses() {
        Map<String, byte[]> own = new TreeMap<>(classes);
        own.keySet().removeAll(givenClasses);
        return own;
    }

    @Override
    public Kind kind() {
        return Kind.TESTS;
    }

    @Override
    public void write(DataOutputStream out) throws IOException {
        RecordCodec.write(this, out);
    }

    @Override
    public CompiledTests readAnswer(DataInputStream in) throws IOException {
        return RecordCodec.read(CompiledTests.class, in);
    }

    @Override
    public CompiledTests stopped(String why) {
        return CompiledTests.failed(new TestCompileError(why, ""));
    }
}
