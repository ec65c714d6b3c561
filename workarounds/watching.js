// Stops PyScript from searching the page for its own attributes, and from watching it once the game has started.

export function stopWatching() {
  // Its one XPath query makes a DOM node for every attribute that it passes. This one finds nothing.
  const { createExpression } = XPathEvaluator.prototype;
  XPathEvaluator.prototype.createExpression = function (query, ...rest) {
    return createExpression.call(this, query.startsWith(".//@*[starts-with(name()") ? "/.." : query, ...rest);
  };

  const { observe } = MutationObserver.prototype;
  MutationObserver.prototype.observe = function (target, options) {
    if (target === document && options.attributes && options.childList) {
      MutationObserver.prototype.observe = observe;
      addEventListener("py:done", () => this.disconnect(), true);
    }
    observe.call(this, target, options);
  };
}
