package org.queensjudge.internal.server;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.awaitility.core.ThrowingRunnable;
import org.openqa.selenium.Alert;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.queensjudge.internal.io.DiskFiles;

/**
 * Headless Chromium, used as a person would. Elements are named by CSS selectors, and whatever looks for one waits for it.
 * If the system property {@code screenshots} names a folder, each page that is inspected is pictured there.
 */
public final class Browser implements AutoCloseable {
    /** It warns that it has no bindings for this Chromium's protocol, and none are used. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private static final int BLOCK_THIRD_PARTY_COOKIES = 1;

    private static final String AXE = DiskFiles.resource(Browser.class, "/axe.min.js");
    private static final String SERIOUS_FINDINGS = """
            return axe.run(arguments[0] ? { runOnly: arguments[0] } : {}).then(({ violations }) => violations
                .filter(({ impact }) => impact === "serious" || impact === "critical")
                .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`)));""";

    private final ChromeDriver driver;

    /** Skips the test if there is no Chromium, except where no test may be skipped. Nothing is downloaded. */
    public Browser() {
        SELENIUM.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium", "google-chrome", "chromium-browser"))
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
                .addArguments("--disable-background-networking", "--disable-component-update", "--lang=en-GB")
                .addArguments("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "SEVERE"));
        options.setExperimentalOption(
                "prefs",
                Map.of("credentials_enable_service", false, "profile.cookie_controls_mode", BLOCK_THIRD_PARTY_COOKIES));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
        emulate(false, false);
    }

    private static File onPath(String... programs) {
        Optional<Path> found = Stream.of(programs)
                .flatMap(program -> Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .map(folder -> Path.of(folder, program)))
                .filter(Files::isExecutable)
                .findFirst();
        String need = "this test needs " + programs[0] + " on the PATH";
        assumeTrue(found.isPresent() || System.getenv("QUEENS_JUDGE_NO_SKIPS") != null, need);
        return found.orElseThrow(() -> new AssertionError(need)).toFile();
    }

    public void open(String url) {
        driver.get(url);
    }

    public void reload() {
        driver.navigate().refresh();
    }

    public String url() {
        return requireNonNull(driver.getCurrentUrl());
    }

    /** Returns the handle of the tab that is in use. */
    public String tab() {
        return driver.getWindowHandle();
    }

    public String openTab() {
        driver.switchTo().newWindow(WindowType.TAB);
        emulate(false, false);
        return tab();
    }

    public void useTab(String handle) {
        driver.switchTo().window(handle);
    }

    /** Makes selectors and scripts apply to a frame, until another page or tab is used. */
    public void useFrame(String selector) {
        driver.switchTo().frame(find(selector));
    }

    /** Clicks what opens another tab, and uses that. */
    public void followToNewTab(String selector) {
        Set<String> old = driver.getWindowHandles();
        click(selector);
        eventually(() -> assertThat(driver.getWindowHandles()).hasSize(old.size() + 1));
        driver.getWindowHandles().stream()
                .filter(handle -> !old.contains(handle))
                .forEach(this::useTab);
        emulate(false, false);
    }

    /** Closes every tab but a new, blank one. */
    public void closeTabs() {
        Set<String> old = driver.getWindowHandles();
        String blank = openTab();
        old.forEach(handle -> driver.switchTo().window(handle).close());
        useTab(blank);
    }

    /** Returns the question that the page is asking, and answers it. */
    public String answerDialog(boolean agree) {
        eventually(() -> driver.switchTo().alert());
        Alert dialog = driver.switchTo().alert();
        String question = dialog.getText();
        if (agree) {
            dialog.accept();
        } else {
            dialog.dismiss();
        }
        return question;
    }

    /** Sends a command of the DevTools protocol to the tab that is in use. */
    public void devTools(String command, Map<String, Object> parameters) {
        driver.executeCdpCommand(command, parameters);
    }

    public void forgetCookies() {
        driver.manage().deleteAllCookies();
    }

    public WebElement find(String selector) {
        eventually(() -> driver.findElement(By.cssSelector(selector)));
        return driver.findElement(By.cssSelector(selector));
    }

    /** The visible text of each match, as it is now. */
    public List<String> texts(String selector) {
        return strings(
                "return [...document.querySelectorAll(arguments[0])].map((one) => one.innerText.trim())", selector);
    }

    public void click(String selector) {
        find(selector).click();
    }

    /** Clicks what leads to another page, and waits for that. */
    public void follow(String selector) {
        script("window.left = true");
        click(selector);
        eventually(() -> assertThat(script("return !window.left && document.readyState === 'complete'"))
                .isEqualTo(true));
    }

    /** Fills in a form's fields by name, and sends it. */
    public void send(String form, Map<String, String> fields) {
        fields.forEach((name, value) -> {
            WebElement field = find(form + " [name=" + name + "]");
            field.clear();
            field.sendKeys(value);
        });
        follow(form + " button");
    }

    /** Presses a key, or types some text, wherever the focus is. */
    public void press(CharSequence keys, Keys... held) {
        Actions actions = new Actions(driver);
        Stream.of(held).forEach(actions::keyDown);
        actions.sendKeys(keys);
        Stream.of(held).forEach(actions::keyUp);
        actions.perform();
    }

    /** Enters text at one stroke, so that an editor neither indents it nor closes its brackets. */
    public void paste(String text) {
        driver.executeCdpCommand("Input.insertText", Map.of("text", text));
    }

    public Object script(String source, Object... arguments) {
        return driver.executeScript(source, arguments);
    }

    public void awaitText(String selector, String... parts) {
        eventually(() -> assertThat(String.join("\n", texts(selector))).contains(parts));
    }

    /** The limit only turns a hang into a failure. On a busy machine, an endless loop at low priority takes a minute. */
    public static void eventually(ThrowingRunnable assertion) {
        await().atMost(Duration.ofMinutes(3))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(30))
                .pollInSameThread()
                .ignoreExceptionsInstanceOf(WebDriverException.class)
                .untilAsserted(assertion);
    }

    /** Those since the last call. They include each answer with an error status, and each breach of the page's policy. */
    public List<String> consoleErrors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    /** Fails if the page is wider than a phone, or if axe finds something serious, in light or in dark. */
    public void inspect(String name) {
        // Pages look the same on either database.
        if (Boolean.getBoolean("postgresql")) {
            return;
        }
        script(AXE);
        assertThat(strings(SERIOUS_FINDINGS)).as(name).isEmpty();
        picture(name + "-light");
        emulate(true, false);
        assertThat(strings(SERIOUS_FINDINGS, List.of("color-contrast", "link-in-text-block")))
                .as(name + " in the dark")
                .isEmpty();
        picture(name + "-dark");
        emulate(false, true);
        picture(name + "-phone");
        assertThat(script("const page = document.documentElement; return page.scrollWidth - page.clientWidth"))
                .as("how much wider than a phone " + name + " is")
                .isEqualTo(0L);
        emulate(false, false);
    }

    private void emulate(boolean dark, boolean phone) {
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", dark ? "dark" : "light"))));
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of(
                        "width",
                        phone ? 360 : 1360,
                        "height",
                        phone ? 740 : 860,
                        "deviceScaleFactor",
                        1,
                        "mobile",
                        false));
        script("return new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))");
    }

    private void picture(String name) {
        String folder = System.getProperty("screenshots");
        if (folder != null) {
            DiskFiles.write(Path.of(folder, name + ".png"), out -> out.write(driver.getScreenshotAs(OutputType.BYTES)));
        }
    }

    private List<String> strings(String source, Object... arguments) {
        return ((List<?>) script(source, arguments))
                .stream().map(String::valueOf).toList();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
