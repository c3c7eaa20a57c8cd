package org.queensjudge.internal.load.submission;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.lang3.StringUtils;
import org.queensjudge.internal.io.Disk;
import org.queensjudge.internal.model.text.Words;

/** A zip or a jar, read in place. Nothing is ever unpacked to disk, so no entry's name can lead anywhere. */
public final class Archive implements Closeable {
    private final String name;
    private final ZipFile zip;

    private Archive(String name, ZipFile.Builder source) throws Refusal {
        this.name = name;
        try {
            zip = source.setCharset(StandardCharsets.ISO_8859_1).get();
        } catch (IOException | RuntimeException e) {
            throw new Refusal(name + " is not a readable zip archive");
        }
    }

    public static Archive open(Path file) throws Refusal {
        return new Archive(Disk.name(file), ZipFile.builder().setPath(file));
    }

    static Archive open(String name, byte[] bytes) throws Refusal {
        return new Archive(name, ZipFile.builder().setByteArray(bytes));
    }

    /** The files, without clutter or links, unless the archive states more than these limits. */
    public List<Upload> uploads(int mostEntries, int mostMegabytes) throws Refusal {
        List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
        if (entries.size() > mostEntries) {
            throw new Refusal(name + " is past the limit of " + Words.count(mostEntries, "entry"));
        }
        if (entries.stream().mapToDouble(ZipArchiveEntry::getSize).sum() > (long) mostMegabytes << 20) {
            throw new Refusal(name + " unpacks past the limit of " + Words.number(mostMegabytes) + " MB");
        }
        Charset legacy = EntryNames.guess(entries.stream()
                .filter(Archive::hasLegacyName)
                .map(ZipArchiveEntry::getRawName)
                .toList());
        List<Upload> uploads = new ArrayList<>();
        for (ZipArchiveEntry entry : entries) {
            String path = hasLegacyName(entry) ? EntryNames.decode(entry.getRawName(), legacy) : entry.getName();
            List<String> parts = Stream.of(StringUtils.split(path, "/\\"))
                    .filter(part -> !part.equals(".") && !part.equals(".."))
                    .toList();
            boolean folder = path.endsWith("/") || path.endsWith("\\");
            if (!parts.isEmpty() && parts.stream().noneMatch(Upload::isClutter)) {
                // A folder or a link is listed as an empty folder, so that its owner is not overlooked.
                String ending = folder || entry.isUnixSymlink() ? "/" : "";
                uploads.add(new Upload(String.join("/", parts) + ending, () -> content(entry, path)));
            }
        }
        return uploads;
    }

    private static boolean hasLegacyName(ZipArchiveEntry entry) {
        return entry.getNameSource() == ZipArchiveEntry.NameSource.NAME;
    }

    private InputStream content(ZipArchiveEntry entry, String path) throws Refusal {
        int most = (FileChoice.ARCHIVE_MEGABYTES << 20) + 1;
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] bytes = in.readNBytes(most);
            CRC32 crc = new CRC32();
            crc.update(bytes);
            if (bytes.length == most || crc.getValue() == entry.getCrc()) {
                return new ByteArrayInputStream(bytes);
            }
            throw new IOException("its checksum is wrong");
        } catch (IOException | RuntimeException | NoClassDefFoundError damagedOrExotic) {
            throw new Refusal(path + " in " + name + " is damaged, encrypted or packed in an unknown way");
        }
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
