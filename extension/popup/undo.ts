/** Returns the way to stop. */
export function undoOnShortcut(undo: () => void): () => void {
  function onKeyDown({ key, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent) {
    const typing = (target as Element).matches("textarea, [type=text], [type=number]");
    if (key === "z" && (ctrlKey || metaKey) && !shiftKey && !typing) undo();
  }
  addEventListener("keydown", onKeyDown);
  return () => removeEventListener("keydown", onKeyDown);
}
