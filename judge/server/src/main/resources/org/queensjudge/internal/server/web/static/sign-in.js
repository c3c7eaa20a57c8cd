// A strict cookie is not sent with a link from another site, so whoever is shown this form may be signed in already.
import { one } from "./dom.js";

// Asked for as a page, since the API's 401 would put an error in the console of everyone who is not.
const answer = await fetch("/account", { headers: { Accept: "text/html" }, redirect: "manual" });
if (answer.ok) {
  location.replace(one("[name=next]", HTMLInputElement).value);
}
