/** Finds an element of page.html. */
export function part<T extends Element>(selector: string, kind: new () => T): T {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The page has lost its ${selector}.`);
  return found;
}

/** Makes an element. A string among its children is text, never markup, so a name is safe there. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** A name that may be cut short, and shows whole under the pointer. */
export function nameLabel(name: string): HTMLElement {
  return make("span", { className: "name", title: name }, name);
}

/** Text that is written every frame would make the browser lay out the page every frame. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function setPressed(button: Element, pressed: boolean): void {
  button.setAttribute("aria-pressed", String(pressed));
}

/** Makes a button of page.html turn something on and off. */
export function toggleButton(selector: string, onChange: (on: boolean) => void): void {
  const button = part(selector, HTMLButtonElement);
  button.addEventListener("click", () => {
    const on = button.getAttribute("aria-pressed") !== "true";
    setPressed(button, on);
    onChange(on);
  });
}
