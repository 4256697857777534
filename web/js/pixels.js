// The window library sizes the canvas by what a ResizeObserver measures in device pixels. When
// Chromium emulates a phone, that measure ignores the emulated pixel ratio while everything else
// obeys it, so the game would be drawn too large and taps would miss.

export function agreeOnPixelRatio() {
  const NAME = "devicePixelContentBoxSize";
  const measure = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, NAME)?.get;
  if (!measure) return;
  Object.defineProperty(ResizeObserverEntry.prototype, NAME, {
    /** @this {ResizeObserverEntry} */
    get() {
      const measured = measure.call(this);
      const inlineSize = Math.round(this.contentRect.width * devicePixelRatio);
      const blockSize = Math.round(this.contentRect.height * devicePixelRatio);
      // Within rounding, the browser knows best.
      return Math.abs(measured[0].inlineSize - inlineSize) <= 2
        ? measured
        : [{ inlineSize, blockSize }];
    },
  });
}
