// What a board may import beside code. They have no bodies, so as not to clash with a bundler's types.
declare module "*.css";
declare module "*.svg";
declare module "*.png";
declare module "*.jpg";
declare module "*.jpeg";
declare module "*.gif";
declare module "*.webp";
declare module "*.avif";
declare module "*.mp3";
declare module "*.ogg";
declare module "*.wav";
declare module "*.otf";
declare module "*.ttf";
declare module "*.woff";
declare module "*.woff2";
