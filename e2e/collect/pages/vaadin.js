import "@vaadin/grid";

const grid = Object.assign(document.createElement("vaadin-grid"), { items: people });
grid.style.height = "100%";
for (const path of fields) {
  const column = document.createElement("vaadin-grid-column");
  grid.append(Object.assign(column, { path, header: path, width: "200px" }));
}
document.getElementById("grid").append(grid);
