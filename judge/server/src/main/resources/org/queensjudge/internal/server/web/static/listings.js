// Colours the Java that a page shows, as the editor would.
import { ace } from "./ace-global.js";
import { all, make } from "./dom.js";

const LONGEST = 200_000;

for (const listing of all("pre.java, code.language-java")) {
  const text = (listing.textContent ?? "").trimEnd();
  if (text.length <= LONGEST) {
    const session = new ace.EditSession(text);
    session.setUseWorker(false);
    session.setMode("ace/mode/java");
    listing.replaceChildren();
    listing.classList.add("ace-judge");
    for (let row = 0; row < session.getLength(); row++) {
      const tokens = session.getTokens(row).map(({ type, value }) => make("span", { className: classes(type) }, value));
      listing.append(make("span", { className: "line" }, ...tokens, "\n"));
    }
  }
}

/** @param {string} type as in "keyword.operator" */
function classes(type) {
  return `ace_${type.replaceAll(".", " ace_")}`;
}
