package org.queensjudge.internal.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.queensjudge.internal.Fixtures.assertVerdict;
import static org.queensjudge.internal.Fixtures.doing;
import static org.queensjudge.internal.Fixtures.grade;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.queensjudge.internal.model.result.Grade;
import org.queensjudge.internal.model.result.Verdict;

/** Streams on the standard descriptors print to the captured output and read nothing; those on files are refused. */
class DescriptorsIT {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a new System.out        | ab     | System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), false)); System.out.print("a"); System.err.print("b");
            every write of bytes    | abc    | var out = new FileOutputStream(FileDescriptor.err); out.write('a'); out.write("b".getBytes()); out.write("-c-".getBytes(), 1, 1); out.flush();
            every write of text     | abcdé八 | var out = new FileWriter(FileDescriptor.out); out.write('a'); out.write("b"); out.write(new char[] {'c'}); out.append("d").append('é').append("-八-", 1, 2); out.close();
            closing                 | abc    | var out = new FileOutputStream(FileDescriptor.out); out.write('a'); out.close(); new FileInputStream(FileDescriptor.in).close(); new FileReader(FileDescriptor.in).close(); out.write('b'); System.out.print("c");
            a subclass              | A      | class Loud extends FileOutputStream { Loud() { super(FileDescriptor.out); } public void write(int b) throws IOException { super.write(b - 32); } } new Loud() { }.write('a');
            an anonymous writer     | a      | try (Writer out = new FileWriter(FileDescriptor.out) { }) { out.write("a"); }
            a constructor reference | a      | Function<FileDescriptor, FileOutputStream> open = FileOutputStream::new; open.apply(n > 0 ? FileDescriptor.out : FileDescriptor.err).write('a');
            a file that is not used | a      | OutputStream out = n < 0 ? new FileOutputStream("x") : new FileOutputStream(n > 0 ? FileDescriptor.out : null); out.write('a');
            every read of bytes     | -3 0   | var in = new FileInputStream(FileDescriptor.in); System.out.print(in.read() + in.read(new byte[1]) + in.read(new byte[1], 0, 1) + " " + (in.readAllBytes().length + in.readNBytes(1).length + in.available() + in.skip(1) + in.transferTo(System.out)));
            every read of text      | -3 false null | var in = new FileReader(FileDescriptor.in); System.out.print(in.read() + in.read(new char[1]) + in.read(java.nio.CharBuffer.allocate(1)) + " " + in.ready() + " " + new BufferedReader(in).readLine());
            """)
    void prints(String name, String output, String statements) {
        Grade grade = grade(doing(statements));
        assertVerdict(grade, Verdict.ACCEPTED);
        assertThat(grade.cases().get(0).output()).isEqualTo(output);
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', textBlock = """
            new java.io.FileOutputStream | new FileOutputStream("left-behind.txt");
            new java.io.FileWriter       | new FileWriter("left-behind.txt", true) { };
            new java.io.FileInputStream  | new FileInputStream((File) null);
            new java.io.FileReader       | interface Open { Reader of(String name) throws IOException; } Open open = FileReader::new; open.of("missing.txt");
            FileOutputStream.getChannel  | new FileOutputStream(FileDescriptor.out) { }.getChannel();
            """)
    void refuses(String used, String statements) {
        assertVerdict(grade(doing(statements)), Verdict.RESTRICTED_API, used + " at Solution.java:3");
    }
}
