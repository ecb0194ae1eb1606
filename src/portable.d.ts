// All that the portable code may assume beyond the language itself. Only tsconfig.core.json reads this.

declare class TextDecoder {
  constructor(label?: string, options?: { fatal?: boolean });
  readonly encoding: string;
  decode(bytes?: Uint8Array, options?: { stream?: boolean }): string;
}

declare module "papaparse" {
  const papa: {
    parse<Row>(text: string, options: object): { data: Row[]; errors: { code: string; row?: number }[] };
  };
  export default papa;
}
