// Gradio's server ends its stream of answers whenever it owes none. If a press arrives just then, Gradio's page
// believes that the stream is still open, and the answer never shows. So the page is given a stream that does
// not end, and a real one is opened here whenever an answer is owed.
(() => {
  const realFetch = window.fetch.bind(window);
  const owed = new Set();
  // An answer can overtake the receipt for its press.
  const early = new Set();
  let wake = () => {};

  async function* messagesOf(response) {
    if (!response.ok) throw response;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const messages = (rest + chunk.value).split("\n\n");
      rest = messages.pop();
      yield* messages;
    }
  }

  async function relay(request, stream) {
    for (;;) {
      let closedInOrder = false;
      for await (const message of messagesOf(await realFetch(request.clone()))) {
        const { msg, event_id: id } = JSON.parse(message.slice("data:".length));
        if (msg === "process_completed" && !owed.delete(id)) early.add(id);
        if (msg === "close_stream") closedInOrder = true;
        else stream.enqueue(new TextEncoder().encode(`${message}\n\n`));
      }
      if (!closedInOrder) return stream.close();
      while (owed.size === 0) await new Promise((resolve) => (wake = resolve));
    }
  }

  window.fetch = async (request, options) => {
    const address = String(request.url ?? request);
    if (address.includes("/queue/data?")) {
      const start = (stream) => void relay(request, stream).catch((error) => stream.error(error));
      return new Response(new ReadableStream({ start }));
    }
    const response = await realFetch(request, options);
    if (address.includes("/queue/join") && response.ok) {
      const { event_id: id } = await response.clone().json();
      if (!early.delete(id)) owed.add(id);
      wake();
    }
    return response;
  };
})();
