// Runs in the page before its own code. It notes each call, whether to the server or to a worker,
// and holds back those whose route is in `sessionStorage.held`.

export function installGate() {
  window.calls = [];
  const pass = async (route, body) => {
    window.calls.push({ route, body: typeof body === "string" && body ? JSON.parse(body) : null });
    while (sessionStorage.getItem("held") === route) {
      await new Promise((resolve) => addEventListener("release", resolve, { once: true }));
    }
  };

  const { fetch } = window;
  window.fetch = async (url, options) => {
    if (url.startsWith("api/")) await pass(url.slice("api/".length), options.body);
    return fetch(url, options);
  };

  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    const passed = message.route && pass(message.route, message.body);
    this.queue = Promise.all([this.queue, passed]).then(() => postMessage.call(this, message));
  };
}
