package org.queensjudge.internal.compile.junit;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import org.jspecify.annotations.Nullable;
import org.queensjudge.internal.compile.junit.TestOutline.Link;
import org.queensjudge.internal.compile.junit.TestOutline.Place;
import org.queensjudge.internal.compile.junit.TestOutline.Use;
import org.queensjudge.internal.compile.source.AnalysedSources;
import org.queensjudge.internal.compile.source.SourceText;

/** Finds what the names in the tests stand for, when the tests are compiled against the reference. */
final class TestOutliner extends NameScanner {
    /** A raw collection gives an {@code Object}, which has these too. {@code equals} is checked when it runs. */
    private static final Set<String> OF_ANY_OBJECT = Set.of("equals", "hashCode", "toString", "getClass");

    private final Set<String> referenceClasses;
    private final Set<String> givenClasses;
    private final Map<Place, String> finalReceivers = new HashMap<>();
    private final Map<Place, TestOutline.ResultType> resultTypes = new HashMap<>();
    private final List<Use> uses = new ArrayList<>();
    private final Set<String> outsideNames = new HashSet<>();
    private final Map<Place, Element> otherUses = new LinkedHashMap<>();
    private final Map<Element, Place> declarations = new HashMap<>();
    private final Set<Element> withWrittenType = new HashSet<>();

    private TestOutliner(
            AnalysedSources analysed,
            List<SourceText> sources,
            Set<String> referenceClasses,
            Set<String> givenClasses) {
        super(analysed, sources);
        this.referenceClasses = referenceClasses;
        this.givenClasses = givenClasses;
    }

    /** Makes the outline. That generates the class files, so the trees cannot be read afterwards. */
    static TestOutline outline(
            AnalysedSources analysed,
            List<SourceText> sources,
            Set<String> referenceClasses,
            Set<String> givenClasses,
            boolean baseOnly) {
        TestOutliner outliner = new TestOutliner(analysed, sources, referenceClasses, givenClasses);
        outliner.scanAll();
        List<Link> links = new ArrayList<>();
        outliner.otherUses.forEach((place, element) -> Optional.ofNullable(outliner.declarations.get(element))
                .ifPresent(declared -> links.add(new Link(place, declared))));
        List<TestOutline.Part> parts = RemovableParts.of(analysed);
        return new TestOutline(
                parts,
                outliner.uses,
                links,
                outliner.finalReceivers,
                outliner.resultTypes,
                outliner.outsideNames,
                new HashSet<>(analysed.generate().keySet()),
                referenceClasses,
                givenClasses,
                baseOnly,
                Optional.empty());
    }

    @Override
    void visitName(Place place, Element element, @Nullable TreePath receiver) {
        TypeElement receiverClass = receiver != null
                        && trees.getTypeMirror(receiver) instanceof DeclaredType type
                        && type.asElement() instanceof TypeElement named
                ? named
                : null;
        if (receiver != null
                && element.getKind() == ElementKind.METHOD
                && !(trees.getElement(receiver) instanceof TypeElement)
                && !OF_ANY_OBJECT.contains(element.getSimpleName().toString())) {
            classOf(receiver)
                    .filter(type -> isFinalOutside(referenceClasses, givenClasses, type))
                    .ifPresent(type ->
                            finalReceivers.put(place, type.getSimpleName().toString()));
        }
        if (isIn(referenceClasses, element)) {
            new ResultTypeRules(this, referenceClasses, givenClasses)
                    .of(element)
                    .ifPresent(type -> resultTypes.put(place, type));
        }
        if (element instanceof TypeElement type && isIn(referenceClasses, type)) {
            uses.add(new Use(place, type.getQualifiedName().toString(), "", Declaration.NONE, true));
        } else if (element instanceof TypeElement || element instanceof PackageElement) {
            if (receiver == null) {
                outsideNames.add(element.getSimpleName().toString());
            }
            otherUses.put(place, element);
        } else if (receiver != null && receiverClass != null && isIn(referenceClasses, receiverClass)) {
            uses.add(use(place, receiverClass, element, isTypeWritten(receiver)));
        } else if (element.getEnclosingElement() instanceof TypeElement owner
                && (isIn(referenceClasses, owner) || (receiver == null && mayBeOverridden(element)))) {
            uses.add(use(place, owner, element, false));
        } else {
            otherUses.put(place, element);
        }
    }

    private static Use use(Place place, TypeElement owner, Element member, boolean namesOwner) {
        return new Use(
                place,
                owner.getQualifiedName().toString(),
                member.getSimpleName().toString(),
                Declaration.of(member),
                namesOwner);
    }

    /** Whether it is an instance method of the JDK, which a test's subclass of a submitted class may inherit. */
    private boolean mayBeOverridden(Element member) {
        return member.getKind() == ElementKind.METHOD
                && !member.getModifiers().contains(Modifier.STATIC)
                && !elements.getModuleOf(member).isUnnamed();
    }

    /** Whether an expression has its type because the test says so, and not because the reference does. */
    private boolean isTypeWritten(TreePath expression) {
        Element element = trees.getElement(expression);
        return expression.getLeaf() instanceof NewClassTree
                || element instanceof TypeElement
                || withWrittenType.contains(element);
    }

    @Override
    public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
        declare(tree);
        return super.visitClass(tree, null);
    }

    @Override
    public @Nullable Void visitMethod(MethodTree tree, @Nullable Void unused) {
        declare(tree);
        return super.visitMethod(tree, null);
    }

    @Override
    public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
        Element variable = trees.getElement(getCurrentPath());
        if (tree.getType() != null && end(tree.getType()) >= 0) {
            withWrittenType.add(variable);
        }
        if (variable.getKind().isField()) {
            declare(tree);
        }
        return super.visitVariable(tree, null);
    }

    private void declare(Tree tree) {
        if (end(tree) >= 0) {
            declarations.put(trees.getElement(getCurrentPath()), new Place(file(), start(tree)));
        }
    }
}
