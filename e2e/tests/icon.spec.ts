import { readFileSync } from "node:fs";
import path from "node:path";

import { expect, test } from "@playwright/test";

import { ROOT } from "../support/site";

const read = (file: string) => readFileSync(path.join(ROOT, "public", file));

test("the maskable icon has only its opaque background outside the safe circle", async ({ page }) => {
  const { icons } = JSON.parse(read("manifest.webmanifest").toString()) as {
    icons: { src: string; sizes: string; purpose?: string }[];
  };
  const icon = icons.find(({ purpose }) => purpose === "maskable");
  if (!icon) throw new Error("the manifest has no maskable icon");

  const measured = await page.evaluate(async (base64) => {
    const image = new Image();
    image.src = `data:image/png;base64,${base64}`;
    await image.decode();
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    if (!canvas) throw new Error("no canvas");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, width, height);
    const pixels = new Uint32Array(data.buffer);
    let radius = 0;
    pixels.forEach((pixel, at) => {
      if (pixel === pixels[0]) return;
      const [x, y] = [(at % width) + 0.5, Math.floor(at / width) + 0.5];
      radius = Math.max(radius, Math.hypot(x - width / 2, y - height / 2) / width);
    });
    return { sizes: `${width}x${height}`, backgroundAlpha: data[3], radius };
  }, read(icon.src).toString("base64"));

  expect(measured).toMatchObject({ sizes: icon.sizes, backgroundAlpha: 255 });
  expect(measured.radius).toBeGreaterThan(0);
  expect(measured.radius).toBeLessThanOrEqual(0.4);
});
