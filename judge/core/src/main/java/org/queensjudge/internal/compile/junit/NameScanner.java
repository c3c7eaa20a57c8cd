package org.queensjudge.internal.compile.junit;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.PackageTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;
import org.queensjudge.internal.compile.junit.TestOutline.Place;
import org.queensjudge.internal.compile.source.AnalysedSources;
import org.queensjudge.internal.compile.source.SourceText;

/** Visits every name that is written in analysed test sources, with the element that it stands for. */
abstract class NameScanner extends TreePathScanner<@Nullable Void, @Nullable Void> {
    final Trees trees;
    final Elements elements;
    private final List<SourceText> sources;
    private final List<CompilationUnitTree> units;
    private int file;

    NameScanner(AnalysedSources analysed, List<SourceText> sources) {
        trees = analysed.trees();
        elements = analysed.elements();
        units = analysed.units();
        this.sources = sources;
    }

    /**
     * Is called for each name.
     *
     * @param place where the name is in the source before any edit; for a name after a dot, where the dot is
     * @param receiver what the name is looked up in, unless it stands by itself
     */
    abstract void visitName(Place place, Element element, @Nullable TreePath receiver);

    final void scanAll() {
        for (file = 0; file < units.size(); file++) {
            scan(units.get(file), null);
        }
    }

    @Override
    public @Nullable Void visitPackage(PackageTree tree, @Nullable Void unused) {
        return null;
    }

    @Override
    public @Nullable Void visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
        if (!tree.getName().contentEquals("this")) {
            found(tree, start(tree), null);
        }
        return null;
    }

    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
        if (!tree.getIdentifier().contentEquals("class")
                && !tree.getIdentifier().contentEquals("this")) {
            found(tree, dotAfter(tree.getExpression()), new TreePath(getCurrentPath(), tree.getExpression()));
        }
        return super.visitMemberSelect(tree, null);
    }

    @Override
    public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
        found(tree, end(tree.getQualifierExpression()), new TreePath(getCurrentPath(), tree.getQualifierExpression()));
        return super.visitMemberReference(tree, null);
    }

    @Override
    public @Nullable Void visitNewClass(NewClassTree tree, @Nullable Void unused) {
        if (tree.getClassBody() == null) {
            found(tree, start(tree), new TreePath(getCurrentPath(), tree.getIdentifier()));
        }
        return super.visitNewClass(tree, null);
    }

    /** Trees that javac made up, such as the type of a {@code var}, have no end, and are passed over. */
    private void found(Tree tree, int offset, @Nullable TreePath receiver) {
        Element element = end(tree) < 0 || offset < 0 ? null : trees.getElement(getCurrentPath());
        if (element != null) {
            visitName(new Place(file, sources.get(file).inOriginal(offset)), element, receiver);
        }
    }

    private int dotAfter(Tree receiver) {
        return end(receiver) < 0 ? -1 : sources.get(file).text().indexOf('.', end(receiver));
    }

    final int file() {
        return file;
    }

    final int start(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(units.get(file), tree);
    }

    final int end(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(units.get(file), tree);
    }

    /** Returns the class of an expression, or of a type variable's bound. An array has none. */
    final Optional<TypeElement> classOf(TreePath expression) {
        return classOf(trees.getTypeMirror(expression));
    }

    static Optional<TypeElement> classOf(@Nullable TypeMirror written) {
        TypeMirror type = written;
        while (type instanceof TypeVariable variable) {
            type = variable.getUpperBound();
        }
        return type instanceof DeclaredType declared && declared.asElement() instanceof TypeElement named
                ? Optional.of(named)
                : Optional.empty();
    }

    /** Whether no object of this class can have a solution's own code. A final collection of the JDK can be a view of a solution's. */
    final boolean isFinalOutside(Set<String> solution, Set<String> given, TypeElement type) {
        return type.getModifiers().contains(Modifier.FINAL)
                && (isIn(given, type) || !(isIn(solution, type) || isA(type, Collection.class)));
    }

    /** Whether the element is one of these classes, or a member of one. */
    final boolean isIn(Set<String> binaryNames, Element element) {
        Element owner = element instanceof TypeElement ? element : element.getEnclosingElement();
        return owner instanceof TypeElement type
                && binaryNames.contains(elements.getBinaryName(type).toString());
    }

    static Stream<TypeElement> withSupertypes(TypeElement type) {
        return Stream.concat(
                Stream.of(type),
                Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
                        .filter(parent -> parent.getKind() == TypeKind.DECLARED)
                        .flatMap(parent -> withSupertypes((TypeElement) ((DeclaredType) parent).asElement())));
    }

    static boolean isA(TypeElement type, Class<?> supertype) {
        return withSupertypes(type).anyMatch(one -> one.getQualifiedName().contentEquals(supertype.getName()));
    }
}
