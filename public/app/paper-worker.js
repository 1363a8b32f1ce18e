// Reads one picture. The page ends this worker once it has the answer.

import init, { read } from "./paper.js";

onmessage = ({ data: { width, bytes, marked } }) =>
  init()
    .then(() => read(width, bytes, marked))
    .then(({ found, straightened }) => postMessage({ found, straightened }))
    .catch(() => postMessage({}));
