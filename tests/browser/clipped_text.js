// Lists the text that is cut off, runs out of its button or the window, or breaks inside a word.
() => {
  const faults = new Set();
  const folds = document.querySelectorAll("details:not([open])");
  for (const fold of folds) fold.open = true;
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = new Range();
  while (walker.nextNode()) {
    const [node, element] = [walker.currentNode, walker.currentNode.parentElement];
    // A field scrolls its text, and a sea's caption and a game's brand are only for screen readers.
    const unread = ".sr, textarea, select, .scrolls, .sea caption, .screen .brand, svg";
    if (!element.checkVisibility() || element.closest(unread)) continue;
    if (!parseFloat(getComputedStyle(element).fontSize)) continue;
    const frames = [{ left: 0, right: document.documentElement.clientWidth, top: -Infinity, bottom: Infinity }];
    for (let frame = element; frame; frame = frame.parentElement) {
      const isFrame = getComputedStyle(frame).overflowX === "hidden" || frame.matches("button, .button, .card, .tiles div");
      if (isFrame) frames.push(frame.getBoundingClientRect());
    }
    // Japanese may break between any two characters, and an address anywhere.
    const isAddress = node.data.includes("://");
    for (const { 0: word, index } of node.data.matchAll(/[\p{Script=Latin}\d]+|\S/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const boxes = [...range.getClientRects()].filter((box) => box.width);
      const isOut = (box, frame) =>
        box.left < frame.left - 1 || box.right > frame.right + 1 || (box.top + box.bottom) / 2 > frame.bottom;
      if (boxes.some((box) => frames.some((frame) => isOut(box, frame)))) faults.add(`cut: ${node.data.trim()}`);
      else if (!isAddress && boxes.some((box) => box.top > boxes[0].top + 2)) faults.add(`broken: ${word}`);
    }
  }
  for (const fold of folds) fold.open = false;
  return [...faults];
}
