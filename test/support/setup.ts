// Vitest runs this before each test file.
import fc from "fast-check";
import { afterAll } from "vitest";
import { finishFile } from "./file-finished.js";

fc.configureGlobal({ seed: 20_261_225 });
afterAll(finishFile);
