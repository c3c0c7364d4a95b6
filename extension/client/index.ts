/** What the views use: a `Session` for each open tab or file. */

export { Failure } from "../failure.ts";
export { warmUp } from "./engine.ts";
export { checkRecipe, checkSchema, checkStoredRecipes, Session } from "./session.ts";
export type { Source } from "./sources.ts";
