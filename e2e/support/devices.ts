import type { CDPSession, Page } from "@playwright/test";

export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

export interface Device {
  width: number;
  height: number;
  /** What the notch, the clock and the home bar take. */
  insets: Insets;
}

export const plain = (width: number, height: number): Device => ({
  width,
  height,
  insets: { top: 0, right: 0, bottom: 0, left: 0 },
});

export const NOTCH_UPRIGHT = { ...plain(390, 844), insets: { top: 47, right: 0, bottom: 34, left: 0 } };
export const NOTCH_SIDEWAYS = { ...plain(844, 390), insets: { top: 0, right: 47, bottom: 21, left: 47 } };
/** The smallest iPhone with a notch, which has the widest insets too. */
export const MINI_SIDEWAYS = { ...plain(812, 375), insets: { top: 0, right: 50, bottom: 21, left: 50 } };

export const nameOf = ({ width, height, insets }: Device): string =>
  `${width}×${height}${Object.values(insets).some(Boolean) ? " with a notch" : ""}`;

/** The insets last only as long as the session that set them. */
const sessions = new WeakMap<Page, CDPSession>();

export async function showOn(page: Page, { width, height, insets }: Device): Promise<void> {
  const session = sessions.get(page) ?? (await page.context().newCDPSession(page));
  sessions.set(page, session);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
  await page.setViewportSize({ width, height });
}
