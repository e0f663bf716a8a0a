export { type ErrorCode, SaperError } from "./base/error.js";
