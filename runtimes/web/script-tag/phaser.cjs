// In the build for a script tag, this stands in for the engine's package.
module.exports = globalThis.Phaser;
