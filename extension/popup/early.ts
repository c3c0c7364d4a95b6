/** Starts the engine, which takes the longest, while the popup's own script is still loading. */

import { startHost } from "../client/host.ts";

// A failure is reported when the popup connects.
startHost().catch(() => {});
