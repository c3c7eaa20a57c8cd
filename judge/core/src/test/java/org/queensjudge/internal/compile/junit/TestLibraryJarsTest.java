package org.queensjudge.internal.compile.junit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestLibraryJarsTest {
    /** A submitted class may not keep such a name, because the library's class would be loaded in its place. */
    @Test
    void findsAClassThatAJarHasOnlyForNewerJava(@TempDir Path folder) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MULTI_RELEASE, "true");
        Path jar = folder.resolve("library.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
            out.putNextEntry(new ZipEntry("library/Old.class"));
            out.putNextEntry(new ZipEntry("META-INF/versions/9/library/New.class"));
        }

        assertThat(new TestLibraryJars().classesIn(List.of(jar.toString())).inPackage("library"))
                .containsOnlyKeys("library.Old", "library.New");
    }
}
