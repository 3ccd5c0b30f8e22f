// The browser decodes a picture, since Python has no decoder here.

const MOST = 40e6, WORKING = 4e6; // pixels, as in daily/screenshots/picture.py

/** The picture as a PPM. One that cannot be decoded is passed on, for the engine to say why. */
export async function pixelsOf(file) {
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return file;
  const size = picture.width * picture.height;
  if (size > MOST) return new Blob([`P6 ${picture.width} ${picture.height} 255\n`]);
  const step = Math.ceil(Math.sqrt(size / WORKING));
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(Math.floor(side / step), 1));
  const canvas = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  Object.assign(canvas, { fillStyle: "white", imageSmoothingQuality: "high" }).fillRect(0, 0, width, height);
  canvas.drawImage(picture, 0, 0, width, height);
  const { data } = canvas.getImageData(0, 0, width, height), colours = new Uint8Array(3 * width * height);
  for (let from = 0, to = 0; to < colours.length; from += 4, to += 3) {
    colours[to] = data[from];
    colours[to + 1] = data[from + 1];
    colours[to + 2] = data[from + 2];
  }
  return new Blob([`P6 ${width} ${height} 255\n`, colours]);
}
