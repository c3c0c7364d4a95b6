// The bundler turns an imported style sheet into the file beside the script.
declare module "*.css";
