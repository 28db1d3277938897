/** A socket calls these, each outside any frame. If one throws, the link ends for good. */
export interface Peer {
  open(): void;
  receive(message: string): void;
  /** Returns what there is to send, which may be nothing. */
  take(): string;
  close(): void;
}

/** Each sending takes the page about 0.2 ms, whatever it holds. */
const SEND_EVERY_MS = 100;
/** With more than this still to go out, the run holds its lines back, and in the end leaves a gap. */
const MOST_BUFFERED_BYTES = 250_000;
/** Viewfit speaks each second. After ten of silence it has hung or gone, and must not go on steering the game. */
const MOST_SILENT_TURNS = 100;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 2000;
/** Viewfit closes with these when the game has broken a rule, which it would only break again. */
const REFUSALS = [1008, 1009];

/** Keeps a WebSocket to Viewfit, and opens another whenever that is lost. */
export class Socket {
  isOpen = false;

  readonly #address: string;
  readonly #peer: Peer;
  readonly #listening = new AbortController();
  #socket: WebSocket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #retryMs = FIRST_RETRY_MS;
  #silentTurns = 0;

  constructor(address: string, peer: Peer) {
    this.#address = address;
    this.#peer = peer;
    globalThis.addEventListener?.('pagehide', () => this.#guard(() => this.#flush()), {
      signal: this.#listening.signal,
    });
    this.#guard(() => this.#connect());
  }

  /** It is dropped if the connection has ended by the time that it is ready. */
  sendLater(data: Promise<Blob | null>): void {
    const socket = this.#socket;
    data
      .then((blob) => {
        if (!blob) throw new Error('the browser could not make the picture');
        if (socket?.readyState === WebSocket.OPEN) socket.send(blob);
      })
      .catch((error) => this.#end(error));
  }

  dispose(): void {
    this.#guard(() => this.#flush());
    this.#stop();
  }

  #connect(): void {
    // A browser would take any other text for a path on the page's own server.
    if (!/^wss?:\/\//i.test(this.#address))
      throw new Error('expected the address that Viewfit shows, which begins with ws://');
    const socket = new WebSocket(this.#address);
    this.#socket = socket;
    socket.onopen = () =>
      this.#guard(() => {
        this.#peer.open();
        this.isOpen = true;
        this.#silentTurns = 0;
        this.#timer = setInterval(() => this.#guard(() => this.#takeTurn()), SEND_EVERY_MS);
        this.#flush();
      });
    socket.onmessage = ({ data }) => {
      this.#silentTurns = 0;
      this.#retryMs = FIRST_RETRY_MS;
      if (data !== '') this.#guard(() => this.#peer.receive(String(data)));
    };
    socket.onclose = ({ code, reason }) => {
      if (REFUSALS.includes(code)) this.#end(new Error(reason));
      else this.#reconnect();
    };
  }

  #reconnect(): void {
    this.#drop();
    this.#timer = setTimeout(() => this.#guard(() => this.#connect()), this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
  }

  /** Turns are counted and not timed, so that a stall of the page is not held against Viewfit. */
  #takeTurn(): void {
    if (++this.#silentTurns > MOST_SILENT_TURNS) this.#reconnect();
    else this.#flush();
  }

  #flush(): void {
    const socket = this.#socket;
    if (!this.isOpen || socket?.readyState !== WebSocket.OPEN || socket.bufferedAmount > MOST_BUFFERED_BYTES)
      return;
    const message = this.#peer.take();
    if (message) socket.send(message);
  }

  #drop(): void {
    clearTimeout(this.#timer);
    if (this.#socket)
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close(1000);
    this.#socket = undefined;
    if (!this.isOpen) return;
    this.isOpen = false;
    this.#peer.close();
  }

  #stop(): void {
    this.#listening.abort();
    this.#drop();
  }

  #guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#end(error);
    }
  }

  #end(error: unknown): void {
    console.error(
      `viewfit: the link has ended, and the game goes on without it: ${(error as Error).message}`,
    );
    this.#stop();
  }
}
