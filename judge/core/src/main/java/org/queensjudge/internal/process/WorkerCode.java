package org.queensjudge.internal.process;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.commons.lang3.StringUtils;
import org.queensjudge.internal.io.Disk;
import org.queensjudge.internal.model.fault.BadInput;
import org.queensjudge.internal.model.fault.JudgeFault;
import org.queensjudge.internal.model.text.Digest;
import org.queensjudge.internal.worker.Caps;

/**
 * Where a worker's classes are. A worker can read its own code, and the runnable jar also holds the answers, so from
 * that jar the worker's classes are copied into one of their own.
 */
public final class WorkerCode {
    private static final List<String> PACKAGES =
            List.of("org/queensjudge/internal/worker/", "org/queensjudge/checker/");

    private WorkerCode() {}

    /** Makes the copy if it is missing, so ask again when the file has gone. */
    public static Path location(ClassArchives archives) {
        Path code = Disk.codeOf(Caps.class);
        return code.equals(Disk.codeOf(WorkerCode.class))
                ? archives.file("worker.jar").orElseGet(() -> extracted(code))
                : code;
    }

    private static Path extracted(Path jar) {
        byte[] bytes = pack(jar);
        try {
            Path cached = cacheFolder().resolve("worker-" + Digest.of(bytes).substring(0, 16) + ".jar");
            if (!Files.exists(cached) || !Arrays.equals(Disk.read(cached), bytes)) {
                Disk.write(cached, out -> out.write(bytes));
            }
            return cached;
        } catch (BadInput | InvalidPathException noCache) {
            return temporary(bytes);
        }
    }

    private static Path cacheFolder() {
        String given = System.getenv(Jvm.WINDOWS ? "LOCALAPPDATA" : "XDG_CACHE_HOME");
        Path base = StringUtils.isBlank(given) ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(given);
        if (!base.isAbsolute()) {
            throw new InvalidPathException(base.toString(), "there is no home folder");
        }
        return base.resolve("queens-judge");
    }

    private static Path temporary(byte[] bytes) {
        try {
            Path file = Files.write(Files.createTempFile("queens-judge-worker", ".jar"), bytes);
            file.toFile().deleteOnExit();
            return file;
        } catch (IOException e) {
            throw BadInput.cannot("write to", "the cache folder or " + System.getProperty("java.io.tmpdir"), e);
        }
    }

    /** The worker's jar, the same bytes every time. */
    public static byte[] pack(Path jar) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipFile whole = new ZipFile(jar.toFile());
                ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (ZipEntry entry : Collections.list(whole.entries())) {
                if (PACKAGES.stream().anyMatch(entry.getName()::startsWith)) {
                    ZipEntry copy = new ZipEntry(entry.getName());
                    copy.setTimeLocal(entry.getTimeLocal());
                    out.putNextEntry(copy);
                    out.write(whole.getInputStream(entry).readAllBytes());
                }
            }
        } catch (IOException e) {
            throw new JudgeFault("cannot read the worker's code from " + jar, e);
        }
        return bytes.toByteArray();
    }
}
