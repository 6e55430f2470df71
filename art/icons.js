// Paints the phone app's icons from the logo: `node art/icons.js`.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { launchBrowser } from "../browser-tests/support/browser.js";

const logo = await readFile(new URL("../web/shell/logo.svg", import.meta.url), "utf8");
const browser = await launchBrowser();
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // Within the middle four fifths, which is all that a launcher's mask is sure to keep.
  await page.setContent(`<style>
    body { margin: 0; height: 100vh; display: grid; place-items: center;
           background: repeating-conic-gradient(#3a2114 0 25%, #52301b 0 50%) 0 0 / 50% 50% }
    svg { width: 66vw }
  </style>${logo}`);
  const path = fileURLToPath(new URL(`../web/phone/icon-${size}.png`, import.meta.url));
  await page.screenshot({ path });
}
await browser.close();
