package org.queensjudge.internal.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.queensjudge.internal.Fixtures.assertVerdict;
import static org.queensjudge.internal.Fixtures.doing;
import static org.queensjudge.internal.Fixtures.grade;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.queensjudge.internal.model.result.Grade;
import org.queensjudge.internal.model.result.Verdict;

/** Loggers print to the captured output. */
class LoggersIT {
    private static final String IMPORTS = "import java.util.logging.*;";

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the default handler | INFO: n=4    | Logger.getLogger("queens").log(Level.INFO, "n={0}", n);
            the system logger   | WARNING: n=4 | System.getLogger("queens").log(System.Logger.Level.WARNING, "n={0}", n);
            a console handler   | FINER: ENTRY | LogManager.getLogManager().reset(); Logger log = Logger.getGlobal(); Handler all = new ConsoleHandler(); all.setLevel(Level.ALL); log.addHandler(all); log.setLevel(Level.ALL); log.entering("Solution", "solve");
            an own formatter    | <hello>      | Handler out = new StreamHandler(System.out, new Formatter() { public String format(LogRecord r) { return "<" + formatMessage(r) + ">"; } }); Logger log = Logger.getAnonymousLogger(); log.setUseParentHandlers(false); log.addHandler(out); log.info("hello"); out.flush();
            """)
    void prints(String name, String output, String statements) {
        Grade grade = grade(IMPORTS + doing(statements));
        assertVerdict(grade, Verdict.ACCEPTED);
        assertThat(grade.cases().get(0).output()).containsOnlyOnce(output);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            FileHandler                    | new FileHandler("left-behind.log");
            SocketHandler                  | new SocketHandler();
            LogManager.readConfiguration   | LogManager.getLogManager().readConfiguration(InputStream.nullInputStream());
            LogManager.updateConfiguration | LogManager.getLogManager().updateConfiguration(null);
            """)
    void refuses(String used, String statements) {
        assertVerdict(grade(IMPORTS + doing(statements)), Verdict.RESTRICTED_API, used);
    }
}
