import type { CDPSession } from "@playwright/test";

import type { App } from "./app";

interface Point {
  x: number;
  y: number;
}

/** A finger on the board that is on screen. Cells are counted row by row. */
export class Finger {
  private constructor(
    private readonly screen: CDPSession,
    private readonly centres: Point[],
  ) {}

  static async on(app: App): Promise<Finger> {
    await app.cells.first().hover();
    const centres = await app.cells.evaluateAll((cells) =>
      cells
        .map((cell) => cell.getBoundingClientRect())
        .map((box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 })),
    );
    return new Finger(await app.page.context().newCDPSession(app.page), centres);
  }

  async tap(cell: number): Promise<void> {
    await this.press(cell);
    await this.lift();
  }

  press(cell: number): Promise<void> {
    return this.send("touchStart", [this.centres[cell]]);
  }

  slideTo(cell: number): Promise<void> {
    return this.send("touchMove", [this.centres[cell]]);
  }

  slideOff(): Promise<void> {
    const last = this.centres[this.centres.length - 1];
    return this.send("touchMove", [{ x: last.x, y: last.y + 80 }]);
  }

  /** Two fingers come down on these cells, and move apart by this many pixels each. */
  async pinch(cells: [number, number], by: number): Promise<void> {
    const points = (apart: number) =>
      cells.map((cell, id) => ({
        ...this.centres[cell],
        x: this.centres[cell].x + (id ? apart : -apart),
        id,
      }));
    await this.send("touchStart", points(0));
    for (const share of [0.5, 1]) await this.send("touchMove", points(by * share));
    await this.lift();
  }

  lift(): Promise<void> {
    return this.send("touchEnd", []);
  }

  private async send(type: "touchStart" | "touchMove" | "touchEnd", touchPoints: Point[]): Promise<void> {
    await this.screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}
