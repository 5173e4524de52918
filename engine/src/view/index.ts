export { maskedCopy } from "./mask.ts";
