// Carries out the lines of a script as app/cli/script_runner.cpp does, through the package's public interface.
import { type Descriptor, type FlipbookEvent, type Handler, limits, Machine } from "../../src/index.js";
import { Outfit, parse, Player } from "../../src/index.js";
import { PlayLine } from "./play-line.js";
import { Command, entriesOf, isObject, quote, refuse } from "./script-values.js";

const toHex = (bytes: Uint8Array): string => Buffer.from(bytes).toString("hex");
const isHex = (text: unknown): text is string => typeof text === "string" && /^([0-9a-f]{2})*$/i.test(text);

export class ScriptRunner {
  readonly printed: object[] = [];
  /** Is called at the instant of each event, as a game's handler is. */
  onEvent: Handler | undefined;
  private readonly player: Player;
  private readonly machine: Machine;
  private readonly outfit: Outfit;
  private lastSaved: object | undefined;
  private machineRuns: boolean;
  private showsDrawList = false;
  private traces = false;
  private listens = true;

  /** A line with several commands runs them in this order. */
  private readonly commands: Record<string, (command: Command) => void> = {
    trace: (command) => (this.traces = command.flag()),
    listen: (command) => (this.listens = command.flag()),
    reload: (command) => this.reload(parse(command.text("the text of a descriptor"))),
    restore: (command) => this.restore(command),
    speed: (command) => this.playerFor(command).setSpeed(command.number()),
    paused: (command) => this.playerFor(command).setPaused(command.flag()),
    play: (command) => command.choose("clip", (name) => this.player.play(name)),
    restart: (command) => this.restart(command.flag()),
    enter: (command) => command.choose("state", this.machineFor(command).enter.bind(this.machine)),
    queue: (command) => command.choose("clip", this.playerFor(command).queue.bind(this.player)),
    seek: (command) => this.playerFor(command).seekFlicks(command.time()),
    seekFrame: (command) => this.playerFor(command).seekFrame(command.number()),
    release: (command) => (command.flag() ? this.running.release() : undefined),
    flipX: (command) => this.setFlip(command.flag(), this.player.flipY),
    flipY: (command) => this.setFlip(this.player.flipX, command.flag()),
    skin: (command) => this.chooseSkin(command),
    wear: (command) => this.wear(command),
    hold: (command) => this.hold(command),
    set: (command) => this.setParameters(this.machineFor(command), command),
    fire: (command) => command.choose("trigger", this.machineFor(command).fire.bind(this.machine)),
    face: (command) => this.machineFor(command).face(...command.vector()),
    advance: (command) => this.advance(command),
    save: (command) => (command.flag() ? this.save() : undefined),
  };

  constructor(private descriptor: Descriptor) {
    this.player = new Player(descriptor);
    this.machine = new Machine(descriptor);
    this.outfit = new Outfit(descriptor);
    this.machineRuns = this.machine.state !== null;
  }

  runLine(line: unknown): void {
    if (!isObject(line)) refuse('expected one JSON object, such as {"advance": 100}');
    const known = Object.keys(this.commands);
    const unknown = entriesOf(line).find(([name]) => !known.includes(name));
    if (unknown) refuse(`unknown command ${quote(unknown[0])}; use ${known.join(", ")}`);
    if ("play" in line) this.leaveMachine();
    for (const name of known) if (name in line) this.commands[name]?.(new Command(name, line[name]));
  }

  private get running(): Machine | Player {
    return this.machineRuns ? this.machine : this.player;
  }

  private playerFor({ name }: Command): Player {
    if (this.machineRuns) refuse(`"${name}" needs a "play" line first, as the state machine is running`);
    return this.player;
  }

  private machineFor({ name }: Command): Machine {
    if (!this.machine.state) refuse(`"${name}" needs a state machine, and the descriptor has none`);
    return this.machine;
  }

  /** The player carries on from where the machine is, with the script's own flips. */
  private leaveMachine(): void {
    if (!this.machineRuns) return;
    this.machineRuns = false;
    const { flipX, flipY } = this.player;
    this.player.copyFrom(this.machine.player).setFlip(flipX, flipY);
  }

  private restart(isAsked: boolean): void {
    if (!isAsked) return;
    this.player.restart();
    this.machine.enter(this.machine.stateName);
  }

  private setFlip(x: boolean, y: boolean): void {
    this.player.setFlip(x, y);
    this.machine.setFlip(x, y);
  }

  private chooseSkin(command: Command): void {
    const setSkin = (name: string): boolean => this.player.setSkin(name) && this.machine.setSkin(name);
    command.choose("skin", setSkin, 'the name of a skin, or "" for the original');
  }

  private setParameters(machine: Machine, command: Command): void {
    if (!isObject(command.value)) command.takes('parameters and their values, such as {"vx": 3}');
    for (const [name, value] of entriesOf(command.value)) {
      if (typeof value !== "number" && typeof value !== "boolean")
        refuse(`${quote(name)} takes a number, true or false`);
      if (!machine.set(name, value)) refuse(`there is no parameter named ${quote(name)}`);
    }
  }

  private wear(command: Command): void {
    for (const [layer, part] of command.pairs('layers and their parts, such as {"hat": "helmet"}')) {
      if (this.outfit.wear(layer, part)) continue;
      if (!this.descriptor.findLayer(layer)) refuse(`there is no layer named ${quote(layer)}`);
      refuse(`the layer ${quote(layer)} has no part named ${quote(part)}`);
    }
  }

  private hold(command: Command): void {
    const pairs = command.pairs('points and their clips, such as {"hand": "torch"}');
    this.showsDrawList = true;
    for (const [point, clip] of pairs) {
      if (this.outfit.hold(point, clip)) continue;
      if (clip !== "" && !this.descriptor.findClip(clip)) refuse(`there is no clip named ${quote(clip)}`);
      // Emptying a point needs no room, so it fails only for an unknown one.
      if (!this.outfit.hold(point, "")) refuse(`there is no point named ${quote(point)}`);
      refuse(`at most ${limits.held} points can hold a clip`);
    }
  }

  private advance(command: Command): void {
    const line = new PlayLine(this.traces);
    const collect = (event: FlipbookEvent): void => {
      line.add(event);
      this.onEvent?.(event);
    };
    this.running.advanceFlicks(command.time(), this.listens ? collect : undefined);
    const { clips, layers, held } = this.descriptor;
    if (clips.length === 0 && !this.machineRuns) refuse("the descriptor has no clips to play");
    const machine = this.machineRuns ? this.machine : null;
    const draws = this.showsDrawList || layers.length > 0 || held.length > 0;
    this.printed.push(line.fields(machine?.player ?? this.player, machine, draws ? this.outfit : null));
  }

  private save(): void {
    this.lastSaved = { saved: toHex(this.running.save()), outfit: toHex(this.outfit.save()) };
    this.printed.push(this.lastSaved);
  }

  private restore(command: Command): void {
    const line = command.value === true ? this.lastSaved : command.value;
    if (!isObject(line) || !isHex(line.saved) || !isHex(line.outfit)) {
      command.takes('a line that "save" printed, or true for the last one');
    }
    this.printed.push({
      problem: this.running.restore(Buffer.from(line.saved, "hex")).error,
      outfitProblem: this.outfit.restore(Buffer.from(line.outfit, "hex")).error,
    });
  }

  private reload(descriptor: Descriptor): void {
    this.descriptor = descriptor;
    const [playerFound, machineFound] = [this.player.rebind(descriptor), this.machine.rebind(descriptor)];
    this.printed.push({
      found: this.machineRuns ? machineFound : playerFound,
      outfitFound: this.outfit.rebind(descriptor),
    });
  }
}
