// npm run bench [-- queries commands page questions growth]
import { cpus } from "node:os";
import { benchCommands } from "./commands.js";
import { benchGrowth } from "./growth.js";
import { benchPage } from "./page.js";
import { benchQueries } from "./queries.js";
import { benchQuestions } from "./questions.js";
import { missedTargets } from "./report.js";

const PARTS = new Map<string, () => void | Promise<void>>([
  ["queries", benchQueries],
  ["commands", benchCommands],
  ["page", benchPage],
  ["questions", benchQuestions],
  ["growth", benchGrowth],
]);

const chosen = process.argv.length > 2 ? process.argv.slice(2) : [...PARTS.keys()];
if (chosen.every((name) => PARTS.has(name))) {
  console.log(`Node ${process.version}, ${cpus()[0]?.model}`);
  for (const name of chosen) await PARTS.get(name)?.();
  console.log(missedTargets() > 0 ? `\nTargets missed: ${missedTargets()}.` : "\nEvery target was met.");
} else {
  console.error(`The parts are ${[...PARTS.keys()].join(", ")}.`);
  process.exitCode = 2;
}
