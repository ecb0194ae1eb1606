import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.js"],
    // The tests run what ships, as Node loads it.
    server: { deps: { external: [/\/dist\//, /\/generated\//, /\/build\//] } },
    setupFiles: ["test/support/setup.js"],
    // Only to end a hang: no test judges speed.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
