// The first message brings the page's compiled module; each later one is a request.

import { answer, initSync } from "./nuleen-web.js";

onmessage = ({ data }) => {
  if (typeof data === "string") postMessage(answer(data));
  else initSync({ module: data[0] });
};
