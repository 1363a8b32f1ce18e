// What a glance at a screen would find wrong with its buttons and its board.

import type { Page } from "@playwright/test";

import type { Device, Insets } from "./devices";

export function layoutFaults(page: Page, device: Device): Promise<string[]> {
  return page.evaluate(findFaults, device.insets);
}

/** Runs in the page, so it holds all that it needs. */
function findFaults(insets: Insets): string[] {
  type Box = Pick<DOMRect, "top" | "right" | "bottom" | "left">;
  const SLACK = 1;
  const boxOf = (element: Element): Box => element.getBoundingClientRect();
  const shared = (one: Box, other: Box): Box => ({
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
    left: Math.max(one.left, other.left),
  });
  const hasArea = (box: Box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const fitsAcross = (box: Box, room: Box) =>
    box.left >= room.left - SLACK && box.right <= room.right + SLACK;
  const fits = (box: Box, room: Box) =>
    fitsAcross(box, room) && box.top >= room.top - SLACK && box.bottom <= room.bottom + SLACK;
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && hasArea(boxOf(element));
  const ancestors = ({ parentElement }: Element): Element[] =>
    parentElement ? [parentElement, ...ancestors(parentElement)] : [];
  const clips = (element: Element) => getComputedStyle(element).overflowY !== "visible";

  const safeArea = {
    top: insets.top,
    right: innerWidth - insets.right,
    bottom: innerHeight - insets.bottom,
    left: insets.left,
  };

  /** The boxes of the words, icons and pictures that a control shows. */
  function contentsOf(control: Element): Box[] {
    const boxes = [...control.querySelectorAll("svg, img, canvas")].filter(isShown).map(boxOf);
    const [texts, range] = [document.createTreeWalker(control, NodeFilter.SHOW_TEXT), new Range()];
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      if (!text.textContent?.trim() || !text.parentElement || !isShown(text.parentElement)) continue;
      range.selectNodeContents(text);
      boxes.push(range.getBoundingClientRect());
    }
    return boxes;
  }

  function look(control: Element) {
    const around = ancestors(control);
    const [box, frames] = [boxOf(control), around.filter(clips)];
    return {
      control,
      name: `"${control.textContent?.trim() || control.ariaLabel}"`,
      box,
      frame: frames[0],
      inView: frames.map(boxOf).reduce(shared, box),
      /** The bar that holds it, if the page scrolls away under that. */
      bar: around.find((it) => getComputedStyle(it).position === "sticky"),
    };
  }

  function faultsOf({ control, name, box, frame, inView }: ReturnType<typeof look>): string[] {
    const contents = contentsOf(control);
    // A corner's handle is a ring, and a shelf draws the tiles under its buttons.
    const isBlank = contents.length === 0 && !control.matches(".handle, .shelf button");
    // The play screen is not meant to scroll, though its panels are.
    const mayScroll =
      frame.scrollHeight > frame.clientHeight &&
      getComputedStyle(frame).overflowY === "auto" &&
      !frame.matches("main:has(.play)");
    const isWhole = (mayScroll ? fitsAcross : fits)(box, boxOf(frame));
    return [
      isBlank && "shows nothing",
      contents.some((it) => !fits(it, box)) && "spills out of its button",
      !isWhole && "is cut off, or lies under the tabs",
      hasArea(inView) && !fits(inView, safeArea) && "lies under the notch or the home bar",
    ].flatMap((fault) => (fault ? [`${name} ${fault}`] : []));
  }

  const topLayer = document.querySelector("dialog[open]") ?? document;
  const controls = [...topLayer.querySelectorAll("a, button:not([data-cell]), label.button")]
    .filter(isShown)
    .map(look);
  const overlaps = controls.flatMap((one, index) =>
    controls
      .slice(index + 1)
      .filter((other) => one.bar === other.bar && hasArea(shared(one.inView, other.inView)))
      .map((other) => `${one.name} overlaps ${other.name}`),
  );
  // The frame of a line reaches past the board.
  const framed = ({ top, right, bottom, left }: Box) => ({ top: top - 4, right, bottom: bottom + 4, left });
  // The tutorial shows a part of its board on purpose.
  const isBoardCutOff = [...topLayer.querySelectorAll(":is(.play, .with-board) > .stage .board")].some(
    (board) =>
      !fits(framed(boxOf(board)), ancestors(board).filter(clips).map(boxOf).reduce(shared, safeArea)),
  );
  const playScrolls = [...topLayer.querySelectorAll("main:has(.play)")].some(
    (main) => main.scrollHeight > main.clientHeight,
  );
  return [
    ...(controls.length === 0 ? ["there is no control to look at"] : []),
    ...controls.flatMap(faultsOf),
    ...overlaps,
    ...(isBoardCutOff ? ["the board is cut off"] : []),
    ...(playScrolls ? ["the play screen is too tall"] : []),
  ];
}
