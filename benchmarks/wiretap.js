// An init script for endurance runs. It listens in on the page and its engine, speeds the page's
// clock up, and plays as a person might. The game itself knows nothing of it.

window.wiretap = (() => {
  const realNow = performance.now.bind(performance);
  const realTimeout = setTimeout.bind(window);
  const KEYS = { N: "KeyQ", W: "KeyW", S: "KeyE" };
  const LAST_WORD = Number.MAX_SAFE_INTEGER; // The engine takes ids in rising order.
  const THINKING_MS = 600;
  let clock = { real: 0, shown: 0, speed: 1 };
  let worker;
  let lastTime = 0;
  let unanswered = 0;
  let isCut = false;
  let onReply = () => {};

  performance.now = () => clock.shown + (realNow() - clock.real) * clock.speed;
  window.setTimeout = (action, ms = 0, ...rest) => realTimeout(action, ms / clock.speed, ...rest);

  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    if (this !== worker) {
      worker = this;
      this.addEventListener("message", hear);
    }
    if (isCut) return;
    if (message.text) {
      unanswered++;
      lastTime = message.now;
      wiretap.sent?.push(message);
    }
    postMessage.call(this, message);
  };

  function hear({ data }) {
    const reply = typeof data === "string" ? JSON.parse(data) : {};
    if (!reply.id) return;
    unanswered--;
    if (reply.frame !== undefined) wiretap.frame = reply.frame;
    wiretap.heard?.push(data);
    onReply(reply);
  }

  /** Returns the pile to play from: a card for the middle, the hint, the nertz card, or the stock. */
  function choose({ piles, ready, hints, targets, seats }) {
    const mark = ready[0] ?? hints[0] ?? piles["0N"].cards.find((card) => targets[card]);
    const holds = (pile) => pile === mark || piles[pile].cards.includes(mark);
    return mark ? Object.keys(piles).find(holds)[1] : !seats[0].stuck && "S";
  }

  function act({ phase, open, box, skip }) {
    const press = (code) => dispatchEvent(new KeyboardEvent("keydown", { code }));
    const pile = open && choose(wiretap.frame);
    if (phase === "paused") document.querySelector("#resume").click();
    else if (box?.ready) document.querySelector(phase === "hand-over" ? "#next" : "#again").click();
    else if (skip === "offered" && wiretap.skipsAhead) press("KeyG");
    else if (pile) press(KEYS[pile] ?? `Digit${pile}`);
  }

  const wiretap = {
    frame: null,
    skipsAhead: true,
    /** Set these to lists to have the texts kept. */
    sent: undefined,
    heard: undefined,

    setSpeed(speed) {
      clock = { real: realNow(), shown: performance.now(), speed };
    },

    /** Plays Orange, hand after hand, and gives the first frame that `isLast` accepts. */
    play(isLast) {
      return new Promise((resolve) => {
        let readyAt = 0;
        let timer = 0;
        function consider() {
          clearTimeout(timer);
          const wait = readyAt - performance.now();
          if (wait > 0) timer = setTimeout(consider, wait);
          else if (!unanswered) {
            readyAt = performance.now() + THINKING_MS;
            act(wiretap.frame);
          }
        }
        onReply = () => {
          if (!isLast(wiretap.frame)) return consider();
          clearTimeout(timer);
          onReply = () => {};
          resolve(wiretap.frame);
        };
        consider();
      });
    },

    /** Lets nothing more reach the engine, and waits for all that it has still to say. */
    cut() {
      isCut = true;
      const text = JSON.stringify({ type: "wake", id: LAST_WORD });
      postMessage.call(worker, { text, now: lastTime });
      return new Promise((resolve) => {
        onReply = ({ id }) => id === LAST_WORD && resolve(wiretap.frame);
      });
    },

    /** Lists the ways in which the table differs from the engine's last frame. No card may be held. */
    async differences() {
      for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
      while (unanswered) await new Promise((resolve) => realTimeout(resolve, 1));
      const { frame } = wiretap;
      const found = [];
      const expect = (what, seen, wanted) => {
        if (`${seen}` !== `${wanted}`) found.push(`${what} is ${seen}, not ${wanted}`);
      };
      const all = (selector) => [...document.querySelectorAll(`#table ${selector}`)];
      const names = (cards) => cards.map(({ dataset }) => dataset.card);
      expect("the phase", document.body.dataset.phase, frame?.phase ?? "menu");
      expect("the pause", document.querySelector("#paused").open, frame?.phase === "paused");
      expect("the score box", document.querySelector("#box").open, Boolean(frame?.box));
      expect("what is held", names(all("[data-held]")), []);
      const flying = frame?.flights.flatMap(({ cards }) => cards) ?? [];
      // A waste's second card need not be drawn while the first covers it.
      const piles = Object.entries(frame?.piles ?? {}).map(([pile, { cards }]) => {
        const covered = pile[1] === "W" && !flying.includes(cards.at(-1));
        const one = covered && all(`[data-in="${pile}"]`).length < 2;
        return [pile, one ? cards.slice(-1) : cards];
      });
      const shown = piles.flatMap(([, cards]) => cards);
      expect("the number of cards", all("[data-card]").length, shown.length);
      if (!frame) return found;

      const { yellow = true } = JSON.parse(localStorage["nertz:preferences"] ?? "{}");
      const ready = yellow ? frame.ready.toSorted() : [];
      expect("yellow", names(all("[data-mark~=ready]")).sort(), ready);
      const hinted = all("[data-mark~=hint]").map(({ dataset }) => dataset.card ?? dataset.pile);
      expect("blue", hinted.sort(), frame.hints.toSorted());
      for (const [pile, cards] of piles) {
        const elements = all(`[data-in="${pile}"]`);
        expect(`pile ${pile}`, names(elements), cards);
        const resting = elements.filter(({ dataset }) => !flying.includes(dataset.card));
        expect(`out of place in ${pile}`, names(astray(resting, pile)), []);
      }
      return found;
    },
  };

  /** Returns the cards that do not lie on their pile's place, or fan out from it in order. */
  function astray(cards, pile) {
    const centre = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, height };
    };
    const place = document.querySelector(`#table [data-pile="${pile}"]`);
    if (place.matches(".tucked")) return cards.filter((card) => card.checkVisibility());
    const fans = /^\d\d$/.test(pile);
    const direction = place.hasAttribute("data-turned") ? -1 : 1;
    let beneath = centre(place);
    return cards.filter((card, index) => {
      if (card.matches("[data-buried]")) return index === cards.length - 1;
      for (const animation of card.getAnimations()) animation.finish();
      const at = centre(card);
      const step = (at.y - beneath.y) * direction;
      const furthest = fans && index ? at.height / 2 : 2;
      const isAstray = Math.abs(at.x - beneath.x) > 2 || step < -2 || step > furthest;
      beneath = at;
      return isAstray;
    });
  }

  return wiretap;
})();
