// Builds everything that the package ships, from the project's root: generated/, then dist/.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { wordBlocks } from "./blocks.js";
import { writeCommand } from "./command.js";
import { writeElement } from "./element.js";
import { writeEnglish } from "./english/write.js";
import { NOTICES } from "./notices.js";
import { writeOffensive } from "./offensive.js";
import { writeOffered } from "./offered/write.js";
import { writePage } from "./page.js";
import { fontBlocks } from "./page-fonts.js";
import { writeSheetAssets } from "./sheet-assets.js";
import { writeSite } from "./site.js";

for (const folder of ["generated", "dist"]) rmSync(folder, { recursive: true, force: true });
mkdirSync("generated");
writeEnglish("generated/english");
writeOffered("generated");
writeOffensive("generated");
writeFileSync("generated/NOTICES.txt", NOTICES);
await writeSheetAssets("generated");
const blocks = [...wordBlocks("generated"), ...(await fontBlocks("generated"))];
await writeSite("generated", blocks, await writePage("generated", blocks));
await writeElement("generated");

execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: "inherit" });
await writeCommand();
