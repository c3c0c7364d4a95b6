// Runs in the popup before its own script, and times what the user would see, in milliseconds.

/** The time, since the popup's start, at which the page first satisfies `holds`. */
function when(holds) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(check);
    function check() {
      if (!holds()) return;
      observer.disconnect();
      resolve(performance.now());
    }
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    observer.observe(document, everything);
    check();
  });
}

const preview = () => document.querySelector(".preview [role=grid]");
const shows = (text) => preview()?.textContent.includes(text);
// While it is busy, the preview is a draft from the first rows or is the one before a correction.
const isFinal = () => preview()?.ariaBusy === "false";
const findsNone = () => document.body?.textContent.includes("No tables found");
const isSaved = () => document.querySelector("[role=status]").textContent.startsWith("Saved");
const button = (name) =>
  [...document.querySelectorAll("button:enabled")].find(
    (one) => (one.ariaLabel ?? one.textContent).trim() === name,
  );

async function exportExcel() {
  await when(() => button("Export Excel"));
  button("Export Excel").click();
  await when(() => !isSaved());
  return when(isSaved);
}

function changeHeader() {
  button("Use row 2 as header").click();
  return when(() => isFinal() && !shows("Shipped"));
}

async function timed(action) {
  const start = performance.now();
  return (await action()) - start;
}

const firstRows = when(() => shows("A-00000"));

globalThis.stopwatch = {
  firstRows,
  previewed: when(() => shows("A-00000") && isFinal()),
  answered: when(() => isFinal() || findsNone()),
  // An impatient user, who clicks as soon as there is a button.
  exported: location.hash === "#export" && firstRows.then(exportExcel),
  exportExcel: () => timed(exportExcel),
  changeHeader: () => timed(changeHeader),
};
