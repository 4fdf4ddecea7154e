// A worker that keeps a hidden tab's game going. It beats well within the link's time for a reply.

setInterval(() => postMessage(null), 25);
