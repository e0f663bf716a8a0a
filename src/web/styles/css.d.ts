/** A view that loads late brings its own styles. */
declare module "*.css";
