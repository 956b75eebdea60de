/** The size and pixels of a PNG, as the browser decodes it. */
export const pixels = (page, png) =>
  page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return { data: canvas.getImageData(0, 0, image.width, image.height).data, width: image.width, height: image.height };
  }, Array.from(png));
