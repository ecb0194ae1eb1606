import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.js"],
    server: { deps: { external: [/\/generated\//] } },
    setupFiles: ["test/support/setup.js"],
    // `npm run test:unit` leaves out the tests with these tags.
    tags: [
      {
        name: "built",
        description: "Runs the bundled command, the page or the package, so it needs a fresh build.",
      },
      { name: "slow", description: "Takes many seconds, since it runs to a limit or through every case." },
    ],
    maxWorkers: "100%",
    // Only to end a hang: no test judges speed.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
