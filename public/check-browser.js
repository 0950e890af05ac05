// Stops the app, and says why, in a browser older than the build's targets. Any browser must be able to parse this.
function isRecent() {
  try {
    return (
      CSS.supports('selector(:has(a))') &&
      CSS.supports('color', 'color-mix(in srgb, red, red)') &&
      // Came with Chrome 115, the first that compiles more than 4 kB of WebAssembly outside a worker.
      CSS.supports('display', 'block flex') &&
      Boolean([].toSorted && window.CanvasRenderingContext2D.prototype.roundRect)
    );
  } catch (_error) {
    return false;
  }
}

if (!isRecent()) {
  document.getElementById('too-old').hidden = false;
  document.body.removeChild(document.getElementById('app'));
}
