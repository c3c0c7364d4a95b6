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
const status = () => document.querySelector("[role=status]").textContent;
const button = (name) =>
  [...document.querySelectorAll("button:enabled")].find(
    (one) => (one.ariaLabel ?? one.textContent).trim() === name,
  );

async function exportExcel() {
  await when(() => button("Export Excel"));
  button("Export Excel").click();
  await when(() => !status().startsWith("Saved"));
  return when(() => status().startsWith("Saved"));
}

async function timed(action) {
  await when(() => preview()?.ariaBusy !== "true");
  const start = performance.now();
  return (await action()) - start;
}

const previewed = when(() => preview()?.textContent.includes("A-00000"));

globalThis.stopwatch = {
  previewed,
  // An impatient user, who clicks as soon as there is a button.
  exported: location.hash === "#export" && previewed.then(exportExcel),
  exportExcel: () => timed(exportExcel),
  changeHeader: () =>
    timed(async () => {
      button("Use row 2 as header").click();
      return when(() => !preview().textContent.includes("Shipped"));
    }),
};
