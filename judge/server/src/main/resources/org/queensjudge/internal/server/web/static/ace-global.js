/** Ace is no module. A page loads it and its Java mode first, and its styles as files. */
export const ace = /** @type {typeof import("ace-builds")} */ (Reflect.get(window, "ace"));

ace.config.set("useStrictCSP", true);
