/** Vite takes a style sheet that a view imports into the same download. */
declare module "*.css";
