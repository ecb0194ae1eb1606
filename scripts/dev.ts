import { servePage } from "./page.js";

await servePage("generated");
