// What `flipbook-cli play` prints for one step.
import { type DrawItem, type FlipbookEvent, type Machine, type Outfit, type Picture } from "../../src/index.js";
import { type Playhead, type Point, type Rect, toMilliseconds } from "../../src/index.js";

const millionths = 1e6;

/** The number with the fewest digits that gives the same 32-bit float. Of two, the nearer, and then the even one. */
export function shortest(float: number): number {
  if (Number.isInteger(float * 4) && Math.abs(float) < 1e5) return float;
  const [mantissa = "", exponent] = Math.abs(float).toExponential(99).replace(".", "").split("e");
  for (let digits = 1; ; digits++) {
    const below = Number(mantissa.slice(0, digits));
    const rest = mantissa.slice(digits).replace(/0+$/, "");
    const roundsUp = rest === "5" ? below % 2 === 1 : rest > "5";
    for (const candidate of roundsUp ? [below + 1, below] : [below, below + 1]) {
      const value = Math.sign(float) * Number(`${candidate}e${Number(exponent) + 1 - digits}`);
      if (Math.fround(value) === float) return value;
    }
  }
}

const pointOf = ({ x, y }: Point): number[] => [x, y].map(shortest);
const rectOf = ({ x, y, w, h }: Rect): number[] => [x, y, w, h].map(shortest);
const unlessEmpty = <T>(list: readonly T[]): readonly T[] | undefined => (list.length > 0 ? list : undefined);
const inMillionths = (pixels: number): number => Math.sign(pixels) * Math.round(Math.abs(pixels) * millionths);

function pictureOf({ image, rect, dest, flipX, flipY }: Picture): object {
  return { image, rect: [rect.x, rect.y, rect.w, rect.h], dest: rectOf(dest), flipX, flipY };
}

function itemOf(item: DrawItem): object {
  const turn = item.isHeld ? { angle: shortest(item.angle), centre: pointOf(item.centre) } : {};
  return { layer: item.layer, ...pictureOf(item), ...turn };
}

export class PlayLine {
  private readonly events: string[] = [];
  private readonly ended: string[] = [];
  private readonly carried: object[] = [];
  private readonly fired: object[] = [];
  private readonly moved = { x: 0, y: 0 };

  constructor(private readonly traces: boolean) {}

  add({ kind, name, clip, frame, count, value, move }: FlipbookEvent): void {
    if (this.traces) this.fired.push({ kind, name, clip: clip?.name ?? null, frame, count, move: [move.x, move.y] });
    this.moved.x += inMillionths(move.x);
    this.moved.y += inMillionths(move.y);
    if (kind === "frame") this.events.push(name);
    if (kind === "spanEnd") this.ended.push(name);
    if (value !== undefined) this.carried.push({ [kind === "frame" ? "event" : "ended"]: name, value });
  }

  /** A field that is undefined is not printed. */
  fields(player: Playhead, machine: Machine | null, outfit: Outfit | null): object {
    const { pose } = player;
    const { x, y } = this.moved;
    return {
      state: machine?.stateName,
      clip: player.clip?.name ?? null,
      frame: player.frame,
      finished: player.finished,
      events: this.events,
      ended: unlessEmpty(this.ended),
      carried: unlessEmpty(this.carried),
      ...pictureOf(pose),
      boxes: unlessEmpty(pose.boxes.map(({ name, rect }) => ({ name, rect: rectOf(rect) }))),
      points: unlessEmpty(pose.points.map(({ name, at }) => ({ name, at: pointOf(at) }))),
      values: pose.frame?.values.size ? Object.fromEntries(pose.frame.values) : undefined,
      moved: x !== 0 || y !== 0 ? [x / millionths, y / millionths] : undefined,
      draw: outfit?.drawList(player).map(itemOf),
      trace: this.traces ? this.trace(player, machine) : undefined,
    };
  }

  private trace(player: Playhead, machine: Machine | null): object {
    return {
      fired: this.fired,
      time: toMilliseconds(player.timeFlicks),
      timeInFrame: toMilliseconds(player.timeInFrameFlicks),
      duration: toMilliseconds(player.durationFlicks),
      released: player.released,
      ...(machine && {
        timeInState: toMilliseconds(machine.timeInStateFlicks),
        facing: machine.facing,
        lastTransition: machine.lastTransition,
        winner: machine.winner().transition,
        parameters: Object.fromEntries(
          machine.descriptor.machine.parameters.map(({ name }) => [name, machine.value(name)]),
        ),
      }),
    };
  }
}
