// Where the one script of a game's page begins, in the page and in a worker.
if (globalThis.document) import("../start.js");
else import("../worker.js");
