package org.queensjudge.internal.compile.junit;

import static java.util.Objects.requireNonNull;

import com.sun.source.util.TreePath;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;
import org.queensjudge.internal.compile.junit.TestOutline.Link;
import org.queensjudge.internal.compile.junit.TestOutline.Place;
import org.queensjudge.internal.compile.junit.TestOutline.ResultType;
import org.queensjudge.internal.compile.junit.TestOutline.Use;
import org.queensjudge.internal.compile.source.AnalysedSources;
import org.queensjudge.internal.compile.source.SourceText;

/**
 * Finds names in the tests or the given classes that now stand for something in the submission, and did not against the reference. A test class
 * that extends a submitted class inherits its members, so a submitted {@code assertEquals} would take JUnit's place.
 * A method that returned its own class, or any {@code Collection}, for a {@code String} could likewise answer the test's call
 * of {@code contains}.
 */
final class CapturedNames extends NameScanner {
    private final Set<String> submitted;
    private final Set<String> given;
    private final String user;
    private final Set<Place> uses;
    private final Map<Place, ResultType> resultTypes;
    private final Set<Place> links;
    private final Map<Place, String> finalReceivers;

    /** In the order of the text, so that a hidden class comes before its members. */
    private final Map<Place, String> captured =
            new TreeMap<>(Comparator.comparingInt(Place::file).thenComparingInt(Place::offset));

    private CapturedNames(
            AnalysedSources analysed,
            List<SourceText> sources,
            TestOutline outline,
            Set<String> submitted,
            String user) {
        super(analysed, sources);
        this.submitted = submitted;
        this.user = user;
        given = outline.givenClasses();
        uses = outline.uses().stream().map(Use::place).collect(Collectors.toSet());
        resultTypes = outline.resultTypes();
        links = outline.links().stream().map(Link::from).collect(Collectors.toSet());
        finalReceivers = outline.finalReceivers();
    }

    /**
     * Returns a sentence for each such name, by its place.
     *
     * @param user what the sentences call the code that has the names
     */
    static Map<Place, String> in(
            AnalysedSources analysed,
            List<SourceText> sources,
            TestOutline outline,
            Set<String> submitted,
            String user) {
        CapturedNames scanner = new CapturedNames(analysed, sources, outline, submitted, user);
        scanner.scanAll();
        return scanner.captured;
    }

    @Override
    void visitName(Place place, Element element, @Nullable TreePath receiver) {
        if (receiver != null && finalReceivers.containsKey(place) && !isFinalOutsideSubmission(receiver)) {
            captured.put(
                    place,
                    user + " needs the `" + element.getSimpleName() + "` of a `" + finalReceivers.get(place)
                            + "` here, and your code gives it a `" + Declaration.simple(trees.getTypeMirror(receiver))
                            + "`");
            return;
        }
        if (resultTypes.containsKey(place)) {
            new ResultTypeRules(this, submitted, given)
                    .check(element, resultTypes.get(place))
                    .ifPresent(need -> captured.put(place, user + " needs " + need));
        }
        if (!isIn(submitted, element) || uses.contains(place)) {
            return;
        }
        if (receiver == null || links.contains(place)) {
            captured.put(
                    place,
                    "your `" + element.getSimpleName() + "` hides something of that name that " + user
                            + " needs; rename it");
        } else if (!(element instanceof TypeElement) && !overridesTheJdk(element) && !isTestsOwn(receiver)) {
            captured.put(
                    place,
                    user + " needs the `" + element.getSimpleName() + "` of a class of the JDK here, and not that of"
                            + " your `"
                            + requireNonNull(element.getEnclosingElement()).getSimpleName() + "`");
        }
    }

    private boolean isFinalOutsideSubmission(TreePath receiver) {
        return classOf(receiver)
                .filter(type -> isFinalOutside(submitted, given, type))
                .isPresent();
    }

    /** A test's subclass of a submitted class inherits whatever that class has, from the JDK or not. */
    private boolean isTestsOwn(TreePath receiver) {
        return trees.getTypeMirror(receiver) instanceof DeclaredType type && !isIn(submitted, type.asElement());
    }

    /** A submission may return its own kind of {@code List} where the reference returns a {@code List}. */
    private boolean overridesTheJdk(Element member) {
        TypeElement owner = (TypeElement) requireNonNull(member.getEnclosingElement());
        return member instanceof ExecutableElement method
                && withSupertypes(owner)
                        .filter(type -> !elements.getModuleOf(type).isUnnamed())
                        .flatMap(type -> ElementFilter.methodsIn(type.getEnclosedElements()).stream())
                        .anyMatch(inherited -> elements.overrides(method, inherited, owner));
    }
}
