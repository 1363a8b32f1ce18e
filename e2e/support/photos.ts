import type { Page } from "@playwright/test";

export interface Scene {
  /** The printed clues, on one line. Any square will do. */
  clues: string;
  /** The clues and the digits that were written in with a pen. */
  position?: string;
  /** The clues of a second grid, to the right of the first. */
  beside?: string;
  width?: number;
  /** From about 1.4 on, the grid runs off the picture. */
  zoom?: number;
  /** As a camera on its side stores it: the pixels turned, and a note of how to turn them back. */
  isOnItsSide?: boolean;
}

/** An Exif segment that says "turn a quarter clockwise". */
const TURNED = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");

/** A JPEG of a page that lies askew in uneven light, drawn by the browser. */
export async function photo(page: Page, scene: Scene): Promise<Buffer> {
  const jpeg = Buffer.from(await page.evaluate(draw, scene), "base64");
  return scene.isOnItsSide ? Buffer.concat([jpeg.subarray(0, 2), TURNED, jpeg.subarray(2)]) : jpeg;
}

function draw({ clues, position = clues, beside, width = 1200, zoom = 1, isOnItsSide }: Scene): string {
  const canvas = Object.assign(document.createElement("canvas"), { width, height: (width * 3) / 4 });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const light = pen.createLinearGradient(0, 0, width, width);
  light.addColorStop(0, "#f1ede2");
  light.addColorStop(1, "#a9a498");
  pen.fillStyle = light;
  pen.fillRect(0, 0, width, width);

  /** `middle` and `span` are shares of the picture's width. */
  function drawGrid(clues: string, position: string, middle: number, span: number): void {
    const side = Math.sqrt(clues.length);
    pen.resetTransform();
    pen.translate(width * middle, (width * 3) / 8);
    pen.rotate(isOnItsSide ? 0.05 - Math.PI / 2 : 0.05);
    pen.scale((width * span) / side / 100, (width * span) / side / 100);
    pen.translate(-side * 50, -side * 50);
    Object.assign(pen, { font: "bold 62px sans-serif", textAlign: "center", fillStyle: "#222" });
    for (const [index, digit] of [...position].entries()) {
      const [left, top, wobble] = [
        (index % side) * 100,
        Math.floor(index / side) * 100,
        ((index * 7) % 11) - 5,
      ];
      Object.assign(pen, { strokeStyle: "#333", lineWidth: 3 });
      pen.strokeRect(left, top, 100, 100);
      if (digit === ".") continue;
      if (clues[index] === digit) {
        pen.fillText(digit, left + 50, top + 72);
        continue;
      }
      Object.assign(pen, { strokeStyle: "#2a3fa0", lineWidth: 4 });
      pen.beginPath();
      pen.ellipse(
        left + 50 + wobble,
        top + 50,
        digit === "0" ? 17 + wobble / 2 : 1,
        27 - wobble / 2,
        wobble / 25,
        0,
        7,
      );
      pen.stroke();
    }
  }

  if (beside) {
    drawGrid(clues, position, 0.26, 0.4);
    drawGrid(beside, beside, 0.75, 0.36);
  } else {
    drawGrid(clues, position, 0.5, 0.55 * zoom);
  }
  return canvas.toDataURL("image/jpeg", 0.8).split(",")[1];
}

export async function choosePicture(page: Page, buffer: Buffer, mimeType = "image/jpeg"): Promise<void> {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.locator("label", { hasText: "Photo" }).click(),
  ]);
  await chooser.setFiles({ name: "photo", mimeType, buffer });
}
