// Reads one picture, or writes one PDF. The page ends this worker once it has the answer.

import init, { print, read } from "./nuleen-paper-web.js";

/** @param {{ width: number, bytes: Uint8Array, corners: Float32Array, size: string }} picture */
async function readPicture({ width, bytes, corners, size }) {
  await init();
  const { found, straightened } = read(width, bytes, corners, size);
  return { found, straightened };
}

/** @param {string} sheet */
async function writePdf(sheet) {
  const fetching = fetch("./paper-fonts.ttc").then((response) => response.arrayBuffer());
  const [fonts] = await Promise.all([fetching, init()]);
  const { bytes, preview, pages, lost_letters } = print(sheet, new Uint8Array(fonts)) ?? {};
  return { bytes, preview, pages, lost_letters };
}

onmessage = ({ data }) =>
  (data.sheet ? writePdf(data.sheet) : readPicture(data)).then(
    (answer) => postMessage(answer),
    () => postMessage({}),
  );
