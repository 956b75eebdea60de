import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";

/** The margin of every page, in points, less a hair. */
const MARGIN = (12 / 25.4) * 72 - 2;

/** Prints the page, and returns the text on each sheet of paper and any that lies in a margin. */
export async function printed(page, format) {
  const pdf = await getDocument({ data: new Uint8Array(await page.pdf({ format })), verbosity: 0 }).promise;
  const [pages, inMargin] = [[], []];
  for (let number = 1; number <= pdf.numPages; number++) {
    const sheet = await pdf.getPage(number);
    const [, , right, top] = sheet.view;
    const items = (await sheet.getTextContent()).items.filter(({ str }) => str.trim());
    const isOutside = ({ transform: [, , , , x, y], width }) => x < MARGIN || y < MARGIN || x + width > right - MARGIN || y > top - MARGIN;
    pages.push(items.map(({ str }) => str).join(" "));
    inMargin.push(...items.filter(isOutside).map(({ str }) => str));
  }
  await pdf.destroy();
  return { pages, inMargin };
}
