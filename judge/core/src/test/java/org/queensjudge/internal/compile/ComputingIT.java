package org.queensjudge.internal.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.queensjudge.internal.Fixtures.assertVerdict;
import static org.queensjudge.internal.Fixtures.doing;
import static org.queensjudge.internal.Fixtures.grade;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.queensjudge.internal.model.result.Grade;
import org.queensjudge.internal.model.result.Verdict;

/** What only computes is allowed, and works in the sandbox although some of it loads the JDK's libraries and data. */
class ComputingIT {
    private static final String IMPORTS = "import java.awt.geom.*; import java.nio.*; import java.nio.channels.*;"
            + " import java.security.*; import java.text.*; import java.time.*; import java.util.zip.*;";

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            checksums   | cbf43926 e3069283 91e01de | Object r = Stream.of(new CRC32(), new CRC32C(), new Adler32()).map(sum -> { sum.update("123456789".getBytes()); return Long.toHexString(sum.getValue()); }).collect(Collectors.joining(" "));
            digests     | 90015098 a9993e36 ba7816bf | String r = ""; for (String name : List.of("MD5", "SHA-1", "SHA-256")) r += HexFormat.of().formatHex(MessageDigest.getInstance(name).digest("abc".getBytes()), 0, 4) + " ";
            an unknown digest | none   | Object r; try { r = MessageDigest.getInstance("none"); } catch (NoSuchAlgorithmException e) { r = "none"; }
            secure random | 0 2        | Object r = SecureRandom.getInstance("SHA1PRNG").nextInt(1) + " " + SecureRandom.getInstanceStrong().generateSeed(2).length;
            compression | queens       | var bytes = new ByteArrayOutputStream(); try (var out = new GZIPOutputStream(bytes)) { out.write("queens".getBytes()); } Object r = new String(new GZIPInputStream(new ByteArrayInputStream(bytes.toByteArray())).readAllBytes());
            geometry    | true 4 true  | Object r = Line2D.linesIntersect(0, 0, 2, 2, 0, 2, 2, 0) + " " + new Area(new Ellipse2D.Double(0, 0, n, n)).getBounds().getSize().width + " " + new java.awt.Polygon(new int[] {0, 4, 0}, new int[] {0, 0, 4}, 3).contains(1, 1);
            colours     | 178 1        | Object r = java.awt.Color.RED.darker().getRed() + " " + new java.awt.Insets(1, 2, 3, 4).top;
            time zones  | 1577833200 PT1H | var zone = ZoneId.of("Europe/Paris"); Object r = LocalDate.of(2020, 1, 1).atStartOfDay(zone).toEpochSecond() + " " + zone.getRules().nextTransition(Instant.parse("2020-01-01T00:00:00Z")).getDuration();
            calendars   | 1441 2563 EUR | var day = LocalDate.of(2020, 1, 1); Object r = java.time.chrono.HijrahDate.from(day).get(java.time.temporal.ChronoField.YEAR) + " " + java.time.chrono.Chronology.of("ThaiBuddhist").date(day).get(java.time.temporal.ChronoField.YEAR) + " " + Currency.getInstance(Locale.FRANCE);
            SQL dates   | 1970-01-01 00:00:00.0 | Object r = new java.sql.Timestamp(0).toString();
            text        | 1.234,5 -1 a+b | Object r = NumberFormat.getInstance(Locale.GERMANY).format(1234.5) + " " + Collator.getInstance().compare("a", "B") + " " + java.net.URLEncoder.encode("a b", "UTF-8");
            readers     | ab 1         | var back = new PushbackReader(new StringReader("b")); back.unread('a'); var lines = new LineNumberReader(back); Object r = lines.readLine() + " " + lines.getLineNumber();
            pipes       | 4            | var in = new PipedInputStream(); DataOutput out = new DataOutputStream(new PipedOutputStream(in)); out.writeInt(n); Object r = ((DataInput) new DataInputStream(in)).readInt();
            channels    | a1           | Object r = Channels.newChannel(new FileOutputStream(FileDescriptor.out)).write(ByteBuffer.wrap("a".getBytes()));
            channels as streams | ab   | Object r = new Scanner(Channels.newChannel(new ByteArrayInputStream("a".getBytes()))).next() + new String(Channels.newInputStream(Channels.newChannel(new ByteArrayInputStream("b".getBytes()))).readAllBytes());
            any array   | 4            | Object r = java.lang.reflect.Array.get(new int[] {n}, 0);
            CPU time    | true         | Object r = java.lang.management.ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() > 0;
            listeners   | 4!           | var changes = new java.beans.PropertyChangeSupport(this); changes.addPropertyChangeListener(e -> System.out.print(e.getNewValue())); changes.firePropertyChange("n", 0, n); Object r = "!";
            any exception | no         | Object r = new javax.naming.OperationNotSupportedException("no").getMessage();
            """)
    void computes(String name, String result, String statements) {
        Grade grade = grade(IMPORTS + doing(statements + " System.out.print(r);"));
        assertVerdict(grade, Verdict.ACCEPTED);
        assertThat(grade.cases().get(0).output().strip()).isEqualTo(result);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            new java.util.zip.ZipFile      | new ZipFile("missing.zip");
            MessageDigest.getProvider      | MessageDigest.getInstance("MD5").getProvider();
            SecureRandom.getProvider       | new SecureRandom().getProvider();
            ZoneRulesProvider.refresh      | java.time.zone.ZoneRulesProvider.refresh();
            ThreadMXBean.dumpAllThreads    | java.lang.management.ManagementFactory.getThreadMXBean().dumpAllThreads(false, false);
            new java.io.ObjectInputStream  | new ObjectInputStream(InputStream.nullInputStream());
            new java.io.ObjectOutputStream | new ObjectOutputStream(System.out);
            System.console                 | System.console();
            System.inheritedChannel        | System.inheritedChannel();
            Toolkit.getDefaultToolkit      | java.awt.Toolkit.getDefaultToolkit();
            """)
    void refusesWhatLiesNextToIt(String used, String statements) {
        assertVerdict(grade(IMPORTS + doing(statements)), Verdict.RESTRICTED_API, used);
    }
}
