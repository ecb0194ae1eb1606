declare module "subset-font" {
  export default function subsetFont(
    font: Buffer,
    characters: string,
    options: { targetFormat: "sfnt"; noHinting: boolean; keepFeatures: string[]; dropTables: string[] },
  ): Promise<Buffer>;
}
