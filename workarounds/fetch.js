// Answers the runtime's requests with downloads that the page has already started.

// `responses` maps each address that the runtime will ask for to the promise of its response.
export function answerFrom(responses) {
  const browserFetch = window.fetch.bind(window);
  window.fetch = (resource, options) => {
    const url = new URL(resource.url ?? resource, document.baseURI).href;
    const response = responses.get(url);
    return responses.delete(url) ? response : browserFetch(resource, options);
  };
}
