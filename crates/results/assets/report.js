// Sorts a table by the heading that is clicked. Empty cells stay last in both directions.

const collator = new Intl.Collator("en", { numeric: true });

/**
 * @param {HTMLTableCellElement | undefined} a
 * @param {HTMLTableCellElement | undefined} b
 * @param {number} sign 1 for ascending, -1 for descending
 */
function compareCells(a, b, sign) {
  if (!a?.textContent || !b?.textContent) {
    return Number(!a?.textContent) - Number(!b?.textContent);
  }
  const difference = Number(a.dataset["key"]) - Number(b.dataset["key"]);
  return sign * (Number.isNaN(difference) ? collator.compare(a.textContent, b.textContent) : difference);
}

/**
 * @param {HTMLTableElement} table
 * @param {HTMLTableCellElement} heading
 */
function sortBy(table, heading) {
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of table.querySelectorAll("th")) {
    other.ariaSort = null;
  }
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  const column = heading.cellIndex;
  for (const body of table.tBodies) {
    const rows = [...body.rows].sort((a, b) => compareCells(a.cells[column], b.cells[column], sign));
    body.replaceChildren();
    for (const row of rows) {
      body.append(row);
    }
  }
}

for (const table of document.querySelectorAll("table")) {
  for (const heading of table.querySelectorAll("th")) {
    heading.querySelector("button")?.addEventListener("click", () => sortBy(table, heading));
  }
}
