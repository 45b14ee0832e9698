import { make, nameLabel, part } from "../dom.js";
import type { Look } from "../look.js";

/** Offers the skins, each layer's parts, and the clips that points hold. */
export function showOutfit(look: Look): void {
  const section = part("#outfit", HTMLElement);
  const addChoice = (
    label: string,
    none: string,
    names: string[],
    chosen: string,
    choose: (name: string) => void,
  ): void => {
    const options = names.map((name) => new Option(name, name, false, name === chosen));
    const select = make("select", { onchange: () => choose(select.value) }, new Option(none, ""), ...options);
    section.append(make("label", {}, nameLabel(label), select));
  };
  const namesOf = (items: readonly { name: string }[]): string[] => items.map(({ name }) => name);
  const { skins, layers, held } = look.descriptor;
  section.hidden = skins.length + layers.length + held.length === 0;
  if (skins.length > 0) addChoice("Skin", "Original", namesOf(skins), "", (skin) => look.setSkin(skin));
  for (const { name, parts, worn } of layers) {
    addChoice(name, "Nothing", namesOf(parts), worn?.name ?? "", (chosen) => look.wear(name, chosen));
  }
  for (const { point, clip } of held) {
    addChoice(point, "Nothing", [clip.name], clip.name, (chosen) => look.hold(point, chosen));
  }
}
