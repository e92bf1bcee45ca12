// Which cells' text overflows, where the content ends, and whether Hangul has a font.
() => {
  const slack = 1; // Layout rounds to whole pixels.
  const texts = (root) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) {
      const range = document.createRange();
      range.selectNodeContents(walker.currentNode);
      if (walker.currentNode.data.trim() && range.getClientRects().length) {
        found.push({ parent: walker.currentNode.parentElement, box: range.getBoundingClientRect() });
      }
    }
    return found;
  };

  // Text is lost if it leaves its cell, or any box around it that clips.
  const overflows = (cell) =>
    texts(cell).some(({ parent, box }) => {
      for (let around = parent; around && around !== document.body; around = around.parentElement) {
        if (around !== cell && getComputedStyle(around).overflow === "visible") continue;
        const edge = around.getBoundingClientRect();
        // A font's own box may be taller than its line, which loses nothing.
        const leading = parseFloat(getComputedStyle(parent).fontSize) / 3;
        if (
          box.right > edge.right + slack || box.left < edge.left - slack ||
          box.bottom > edge.bottom + leading || box.top < edge.top - leading
        ) return true;
      }
      return false;
    });

  // With no font for them, any two syllables are drawn as the same empty box.
  const drawn = (syllable) => {
    const canvas = document.createElement("canvas");
    const pen = canvas.getContext("2d");
    pen.font = `40px ${getComputedStyle(document.body).fontFamily}`;
    pen.fillText(syllable, 10, 60);
    return canvas.toDataURL();
  };

  const cells = [...document.querySelectorAll("[data-cell]")];
  const page = document.querySelector("[data-page]");
  const boxes = page
    ? [page.getBoundingClientRect()]
    : [...texts(document.body).map(({ box }) => box), ...[...document.body.children].map((child) => child.getBoundingClientRect())];
  const shown = boxes.filter((box) => box.width && box.height);
  const [x, y] = ["left", "top"].map((side) => Math.max(0, Math.floor(Math.min(...shown.map((box) => box[side])))));
  const [right, bottom] = ["right", "bottom"].map((side) => Math.ceil(Math.max(...shown.map((box) => box[side]))));
  return {
    cells: cells.map((cell) => cell.dataset.cell),
    overflowing: cells.filter(overflows).map((cell) => cell.dataset.cell),
    content: shown.length ? { x, y, width: right - x, height: bottom - y } : null,
    hasHangul: drawn("가") !== drawn("힘"),
  };
}
