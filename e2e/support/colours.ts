// Judges computed colours as an eye would, without asking the style sheet what it meant.

export type Hue = "blue" | "amber" | "grey" | "another colour";

/** Red, green and blue from 0 to 255, of `rgb(…)`. What cannot be seen through is all that counts. */
function channels(colour: string): number[] {
  const [red, green, blue, alpha = 1] = (colour.match(/[\d.]+/g) ?? []).map(Number);
  return colour.startsWith("rgb") && alpha === 1 ? [red, green, blue] : [NaN, NaN, NaN];
}

export function hueOf(colour: string): Hue {
  const [red, green, blue] = channels(colour);
  if (Math.max(red, green, blue) - Math.min(red, green, blue) < 32) return "grey";
  if (blue > green && green > red) return "blue";
  return red > green && green > blue ? "amber" : "another colour";
}

function luminance(colour: string): number {
  const [red, green, blue] = channels(colour)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const both = [luminance(one), luminance(other)];
  return (Math.max(...both) + 0.05) / (Math.min(...both) + 0.05);
}
