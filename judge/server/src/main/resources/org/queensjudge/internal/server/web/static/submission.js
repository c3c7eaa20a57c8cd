// The page of a submission that has no verdict yet.
import { follow } from "./follow.js";
import { refresh } from "./live.js";
import { Outcome } from "./outcome.js";

const outcome = new Outcome();
const { following = "" } = outcome.element.dataset;
if (await outcome.show("Waiting", (progress, signal) => follow(following, progress, signal))) {
  await refresh();
}
