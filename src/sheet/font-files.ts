/** Node's module loads only now, so that the sheet's entry imports none until something is drawn. */
export async function fontFile(face: string): Promise<Uint8Array> {
  const { readFile } = await import("node:fs/promises");
  // The bundled command lies as deep in the package as this file, so the path holds there too.
  return readFile(new URL(`../../generated/fonts/${face}.ttf`, import.meta.url));
}
