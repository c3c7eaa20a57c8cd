// The page of a submission that has no verdict yet.
import { follow } from "./follow.js";
import { Outcome } from "./outcome.js";

const outcome = new Outcome();
const { following = "" } = outcome.element.dataset;
await outcome.show("Waiting", (progress, signal) => follow(following, progress, signal));
