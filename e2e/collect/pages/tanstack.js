// A table of flex rows, placed absolutely, with an empty cell for the columns on each side.
import { useVirtualizer } from "@tanstack/react-virtual";
import { createElement } from "react";
import { createRoot } from "react-dom/client";

const [HEIGHT, WIDTH] = [20, 200];
const box = document.getElementById("grid");
box.style.overflow = "auto";

function Grid() {
  const getScrollElement = () => box;
  const down = useVirtualizer({
    getScrollElement,
    count: people.length,
    estimateSize: () => HEIGHT,
    overscan: 5,
  });
  const across = useVirtualizer({
    getScrollElement,
    count: fields.length,
    estimateSize: () => WIDTH,
    horizontal: true,
  });
  const columns = across.getVirtualItems();
  const line = (tag, key, texts, style) => {
    const cell = (key, width, text) =>
      createElement(tag, { key, style: { width, padding: 0 } }, text);
    const spacer = (key, width) => width > 0 && cell(key, width);
    return createElement(
      "tr",
      { key, style: { display: "flex", width: across.getTotalSize(), height: HEIGHT, ...style } },
      spacer("before", columns[0]?.start),
      columns.map(({ index }) => cell(index, WIDTH, texts[index])),
      spacer("after", across.getTotalSize() - columns.at(-1)?.end),
    );
  };
  const rows = down.getVirtualItems().map(({ index, start }) =>
    line("td", index, Object.values(people[index]), {
      position: "absolute",
      transform: `translateY(${start}px)`,
    }),
  );
  const head = { display: "grid", position: "sticky", top: 0, zIndex: 1, background: "white" };
  const body = { display: "grid", position: "relative", height: down.getTotalSize() };
  return createElement(
    "table",
    { style: { display: "grid" } },
    createElement("thead", { style: head }, line("th", "head", fields)),
    createElement("tbody", { style: body }, rows),
  );
}

createRoot(box).render(createElement(Grid));
