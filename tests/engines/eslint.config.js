import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["*.js"], languageOptions: { globals: globals.node } },
  { files: ["page/*.js"], languageOptions: { globals: { ...globals.browser, Phaser: "readonly", PIXI: "readonly" } } },
];
