/** Starts the engine, which takes the longest. It must run before the popup's own script. */

import { startHostAtOnce } from "../client/host.ts";

startHostAtOnce();
