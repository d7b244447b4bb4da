// An init script that times inputs: from the browser's own stamp on the event until the reply has
// been drawn and styled, and until the page's thread has finished the frame that shows it.
// The Long Tasks API misses some freezes, so gaps are watched in a fast timer.

(() => {
  const measured = { inputs: [], frames: [], sent: {}, gap: 0 };
  const stamps = new Map();
  let stamp;
  for (const type of ["pointerup", "keydown"]) {
    addEventListener(type, (event) => (stamp = event.timeStamp), true);
  }

  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    // The first release sent bare texts, and its commands had no "table.".
    const { type, id } = JSON.parse(typeof message === "string" ? message : (message.text ?? "{}"));
    if (/^(table\.)?(tap|key|drop)$/.test(type)) {
      if (!this.watched) this.addEventListener("message", drawn); // after the page's own listener
      this.watched = true;
      stamps.set(id, stamp);
      measured.sent[id] = performance.timeOrigin + performance.now();
    }
    postMessage.call(this, message, ...rest);
  };
  const { addEventListener: listen } = BroadcastChannel.prototype;
  BroadcastChannel.prototype.addEventListener = function (type, listener) {
    listen.call(this, type, listener);
    listen.call(this, type, drawn);
  };

  function drawn({ data }) {
    const id = Number(/^\{"id":(\d+)/.exec(data.text ?? data)?.[1]);
    const since = stamps.get(id);
    if (!stamps.delete(id)) return;
    document.body.getBoundingClientRect();
    measured.inputs.push(performance.now() - since);
    requestAnimationFrame(() => {
      performance.mark(`${location.origin} ${performance.now() - since}`); // for frames.py
      // The first task to run once this frame has been painted and handed over.
      const note = () => measured.frames.push(performance.now() - since);
      scheduler.postTask(note, { priority: "user-blocking" });
    });
  }

  let last = 0;
  function noteGap() {
    const now = performance.now();
    const playing = document.body.dataset.phase === "playing";
    if (playing && last) measured.gap = Math.max(measured.gap, now - last);
    last = playing ? now : 0;
  }

  Object.assign(window, { measured, watchGaps: () => setInterval(noteGap, 4) });
})();
