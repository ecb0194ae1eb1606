import fc from "fast-check";

fc.configureGlobal({ seed: Number(process.env.SEED ?? 1879), numRuns: Number(process.env.RUNS ?? 300) });
