package org.queensjudge.internal.compile.source;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/**
 * Adds the imports that LeetCode supplies to every solution. A submission's own classes and imports take precedence.
 */
public final class ImplicitImports {
    private static final List<String> NODES = List.of("ListNode", "TreeNode", "Node");

    private static final List<String> PACKAGES = List.of(
            "java.util",
            "java.util.function",
            "java.util.stream",
            "java.util.regex",
            "java.util.concurrent",
            "java.util.concurrent.atomic",
            "java.math",
            "java.io");

    private ImplicitImports() {}

    /** Returns the full name of the implicitly imported JDK class that has this simple name. */
    public static Optional<String> find(String simpleName) {
        return PACKAGES.stream()
                .map(name -> name + "." + simpleName)
                .filter(ImplicitImports::isJdkClass)
                .findFirst();
    }

    public static boolean isJdkClass(String name) {
        return jdkClass(name)
                .filter(type -> java.lang.reflect.Modifier.isPublic(type.getModifiers()))
                .isPresent();
    }

    public static Optional<Class<?>> jdkClass(String name) {
        try {
            return Optional.of(Class.forName(name, false, ClassLoader.getPlatformClassLoader()));
        } catch (ClassNotFoundException | LinkageError e) {
            return Optional.empty();
        }
    }

    /** Returns the sources with the imports that they need written into them. */
    public static List<SourceText> addTo(List<SourceText> sources) {
        return sources.stream()
                .map(source -> source.insert(source.importOffset(), of(source, sources, List.of())))
                .toList();
    }

    /**
     * Returns the imports to add to a source, on one line so that line numbers do not change. They use {@code .*}, so
     * they can clash only with the source's own {@code .*} imports, and each clash gets an explicit import.
     */
    static String of(SourceText source, List<SourceText> all, List<String> supplied) {
        StringBuilder imports = new StringBuilder();
        neededPackages(source)
                .forEach(name -> imports.append("import ").append(name).append(".*;"));
        supplied.forEach(name -> imports.append("import ").append(name).append(".*;"));
        List<String> own = source.nodes(OutlineNode.Kind.IMPORT).stream()
                .map(OutlineNode::name)
                .toList();
        List<String> otherPackages = own.stream()
                .filter(name -> name.endsWith(".*"))
                .map(name -> StringUtils.substringBeforeLast(name.replace("static ", ""), "."))
                .filter(name -> !PACKAGES.contains(name))
                .toList();
        if (!otherPackages.isEmpty()) {
            Set<String> declared = new HashSet<>();
            all.forEach(other -> declare(other.packagePrefix(), other.nodes(), declared));
            for (String name : possiblyAmbiguousNames(source, own, declared)) {
                otherPackages.stream()
                        .map(other -> other + "." + name)
                        .filter(other -> declared.contains(other)
                                || (isJdkClass(other) && !declared.contains(SuppliedSources.NODE_PACKAGE + "." + name)))
                        .findFirst()
                        .or(() -> Optional.of(SuppliedSources.NODE_PACKAGE + "." + name)
                                .filter(declared::contains))
                        .ifPresent(winner ->
                                imports.append("import ").append(winner).append(';'));
            }
        }
        return imports.toString();
    }

    /**
     * Returns the implicit packages that the source needs. Importing all of them would double the time of a small
     * compile, because javac lists every class of an imported package.
     */
    private static List<String> neededPackages(SourceText source) {
        // A Unicode escape can spell a name that the lexer does not see.
        if (source.text().contains("\\u")) {
            return PACKAGES;
        }

        List<String> names = source.code().stream()
                .map(Token::text)
                .distinct()
                .filter(word -> Character.isUpperCase(word.charAt(0)))
                .map(word -> word.replaceAll("\\p{javaIdentifierIgnorable}", ""))
                .toList();
        return PACKAGES.stream()
                .filter(name -> names.stream().anyMatch(simple -> isJdkClass(name + "." + simple)))
                .toList();
    }

    /**
     * Returns the names in a source that an implicit import would supply, unless it declares or imports them itself.
     */
    private static List<String> possiblyAmbiguousNames(SourceText source, List<String> own, Set<String> declared) {
        return source.code().stream()
                .map(Token::text)
                .filter(name -> Character.isUpperCase(name.charAt(0)))
                .distinct()
                .filter(name -> !declared.contains(source.packagePrefix() + name))
                .filter(name -> own.stream().noneMatch(line -> line.endsWith("." + name)))
                .filter(name -> name.equals("Pair")
                        || NODES.contains(name)
                        || find(name)
                                .filter(found -> !own.contains(StringUtils.substringBeforeLast(found, ".") + ".*"))
                                .isPresent())
                .toList();
    }

    private static void declare(String prefix, List<OutlineNode> nodes, Set<String> declared) {
        for (OutlineNode node : nodes) {
            if (node.kind() == OutlineNode.Kind.TYPE) {
                declared.add(prefix + node.name());
                declare(prefix + node.name() + ".", node.members(), declared);
            }
        }
    }
}
