/** Games that are dropped or pasted on the page. */

/** @param {(source: Blob) => void} open */
export function listenToDrops(open) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const receive = (event, data) => {
    const inField =
      event.target instanceof Element && event.target.matches("input:not([role=switch]), textarea");
    if (!data || event.defaultPrevented || inField) return;
    const text = data.getData("text/plain");
    const source = data.files[0] ?? (text.trim() ? new Blob([text]) : null);
    if (!source) return;
    event.preventDefault();
    open(source);
  };
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
}
