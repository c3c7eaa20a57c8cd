package org.queensjudge.internal.compile.junit;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What the names in a group's tests mean when they are compiled against the reference, and which parts of the tests can
 * be taken out. Against any other submission, this shows what is missing, and whether a name has changed its meaning.
 *
 * @param finalReceivers the simple name of the class, at each call on a final class that is not the reference's own
 * @param resultTypes what has to hold at each use of one of the reference's methods or fields
 * @param outsideNames the simple names by which the tests refer to classes and packages that are not the submission's
 * @param testClasses the binary names of the tests' own classes
 * @param referenceClasses the binary names of the reference's classes, and the given ones
 * @param givenClasses the binary names of the given ones
 * @param baseOnly whether the tests need no module but {@code java.base}
 * @param ofGivenClasses the same for the sources of the given classes, if there are any
 */
public record TestOutline(
        List<Part> parts,
        List<Use> uses,
        List<Link> links,
        Map<Place, String> finalReceivers,
        Map<Place, ResultType> resultTypes,
        Set<String> outsideNames,
        Set<String> testClasses,
        Set<String> referenceClasses,
        Set<String> givenClasses,
        boolean baseOnly,
        Optional<TestOutline> ofGivenClasses) {
    TestOutline withGivenClasses(Optional<TestOutline> outline) {
        return new TestOutline(
                parts,
                uses,
                links,
                finalReceivers,
                resultTypes,
                outsideNames,
                testClasses,
                referenceClasses,
                givenClasses,
                baseOnly,
                outline);
    }

    /** An offset in the source that has this index among the tests. */
    public record Place(int file, int offset) {}

    /**
     * A range of a source that can be taken out if it has an error. Parts are nested, and the innermost is tried first.
     *
     * @param key as in {@link CompiledTests#removed}, or an empty string
     */
    public record Part(int file, int start, int end, Remedy remedy, String key) {
        boolean covers(Place place) {
            return file == place.file() && start <= place.offset() && place.offset() < end;
        }
    }

    /** How a part is taken out. */
    public enum Remedy {
        REMOVE,
        /** The statements of a method or a constructor are replaced by ones that report the error. */
        REPLACE_BODY,
        REPLACE_INITIALISER,
        /** A class in a {@code throws} clause is replaced by one that needs no declaring. */
        REPLACE_EXCEPTION
    }

    /**
     * A use of one of the submission's classes or members.
     *
     * @param place where javac would report an error in it
     * @param owner the canonical name of the class
     * @param member its name, {@code <init>} for a constructor, or an empty string if the class itself is used
     * @param declaration how the reference declares the member
     * @param namesOwner whether the test's text fixes the owner, so that the use cannot compile if the owner lacks it
     */
    public record Use(Place place, String owner, String member, Declaration declaration, boolean namesOwner) {}

    /** A use of one of the tests' own classes or members, and where that is declared. */
    public record Link(Place from, Place to) {}

    /** The type that the reference gives at one place. {@link ResultTypeRules} has the rule for each kind. */
    public record ResultType(Kind kind, String name) {
        public enum Kind {
            ENUM_CONSTANT,
            GIVEN_CLASS,
            /** Primitives and objects of final classes, by themselves or in arrays and collections. */
            PLAIN_VALUES
        }
    }
}
