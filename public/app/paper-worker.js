// Reads one picture. The page ends this worker once it has the answer.

import init, { read } from "./nuleen-paper-web.js";

onmessage = ({ data: { width, bytes, corners, size } }) =>
  init()
    .then(() => read(width, bytes, corners, size))
    .then(({ found, straightened }) => postMessage({ found, straightened }))
    .catch(() => postMessage({}));
