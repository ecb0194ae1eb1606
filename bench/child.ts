import { spawnSync } from "node:child_process";

/** Loaded first, it writes the process's peak memory in KiB to descriptor 3 as it exits. */
const PROBE = `data:text/javascript,import { writeSync } from "node:fs";
process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

export interface Run {
  milliseconds: number;
  output: string;
  mebibytes: number;
}

/** Runs Node afresh. Peak memory is measured only if asked for, since the probe takes time to load. */
export function runNode(args: readonly string[], withMemory = false): Run {
  const started = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    [...(withMemory ? ["--import", PROBE] : []), ...args],
    {
      stdio: ["ignore", "pipe", "pipe", "pipe"],
      // Settings such as NODE_EXTRA_CA_CERTS slow every start alike, which would flatter a ratio.
      env: {},
      encoding: "utf8",
      maxBuffer: 1 << 26,
    },
  );
  const milliseconds = performance.now() - started;
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed: ${output[2]}`);
  return { milliseconds, output: output[1] ?? "", mebibytes: Number(output[3]) / 1024 };
}
