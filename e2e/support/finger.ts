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
    await app.page.locator("main .frame").hover();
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
  pinch(cells: [number, number], by: number): Promise<void> {
    return this.moveTwo(cells, (id) => ({ x: id ? by : -by, y: 0 }));
  }

  /** Two fingers come down on these cells, and move together. */
  pan(cells: [number, number], by: Point): Promise<void> {
    return this.moveTwo(cells, () => by);
  }

  private async moveTwo(cells: [number, number], way: (finger: number) => Point): Promise<void> {
    const points = (share: number) =>
      cells.map((cell, id) => ({
        x: this.centres[cell].x + share * way(id).x,
        y: this.centres[cell].y + share * way(id).y,
        id,
      }));
    await this.send("touchStart", points(0));
    for (const share of [0.25, 0.5, 0.75, 1]) await this.send("touchMove", points(share));
    await this.lift();
  }

  lift(): Promise<void> {
    return this.send("touchEnd", []);
  }

  private async send(type: "touchStart" | "touchMove" | "touchEnd", touchPoints: Point[]): Promise<void> {
    await this.screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}
