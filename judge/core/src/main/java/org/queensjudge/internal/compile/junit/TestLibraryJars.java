package org.queensjudge.internal.compile.junit;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;
import org.queensjudge.internal.compile.source.ClassFiles;

/** Reads the classes in the tests' jars, and keeps the jars open for later compiles. */
public final class TestLibraryJars {
    private static final int MAX_OPEN = 64;

    private record Jar(JarFile zip, Map<String, Map<String, Supplier<byte[]>>> packages) {}

    private final Map<String, Jar> open = new HashMap<>();

    /** Returns the classes of these jars. If two jars have a class, the first counts, as on a class path. */
    public ClassFiles classesIn(List<String> paths) {
        if (open.size() > MAX_OPEN) {
            closeAll();
        }
        List<Jar> jars = paths.stream()
                .map(path -> open.computeIfAbsent(path, TestLibraryJars::index))
                .toList();
        return name -> {
            Map<String, Supplier<byte[]>> classes = new HashMap<>();
            jars.forEach(jar -> jar.packages().getOrDefault(name, Map.of()).forEach(classes::putIfAbsent));
            return classes;
        };
    }

    private static Jar index(String path) {
        try {
            // The worker also finds the classes that a jar has only for newer versions of Java.
            Jar jar = new Jar(
                    new JarFile(new File(path), /* verify= */ false, ZipFile.OPEN_READ, Runtime.version()),
                    new HashMap<>());
            for (ZipEntry entry : jar.zip().versionedStream().toList()) {
                if (entry.getName().endsWith(".class") && !entry.getName().contains("-")) {
                    String name =
                            Strings.CS.removeEnd(entry.getName(), ".class").replace('/', '.');
                    jar.packages()
                            .computeIfAbsent(ClassFiles.packageOf(name), unused -> new HashMap<>())
                            .put(name, new PackedClass(jar.zip(), entry));
                }
            }
            return jar;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void closeAll() {
        try {
            for (Jar jar : open.values()) {
                jar.zip().close();
            }
            open.clear();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A class file, which is unpacked once. */
    private static final class PackedClass implements Supplier<byte[]> {
        private final ZipFile zip;
        private final ZipEntry entry;
        private byte @Nullable [] bytes;

        PackedClass(ZipFile zip, ZipEntry entry) {
            this.zip = zip;
            this.entry = entry;
        }

        @Override
        public byte[] get() {
            if (bytes == null) {
                try (InputStream in = zip.getInputStream(entry)) {
                    bytes = in.readAllBytes();
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
            return bytes;
        }
    }
}
