/**
 * What the classic script has for `lit`: Lit's own templates, on a base class with only those parts of `LitElement`
 * that the elements use. The elements' tests run on both.
 */
import type { ReactiveController } from 'lit';
import { render } from 'lit/html.js';

export { html, nothing } from 'lit/html.js';

interface Options {
  readonly noAccessor?: boolean;
}

/** Styles take no `${}`. */
export function css([text]: TemplateStringsArray): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
}

export abstract class LitElement extends HTMLElement {
  declare static styles: CSSStyleSheet | CSSStyleSheet[];
  static properties: Record<string, Options> = {};
  /** Inherited ones too. Each is also the name of an attribute. */
  static propertyNames: string[] = [];

  /** Defining an element asks for these, so that is when its `properties` are made. */
  static get observedAttributes(): string[] {
    for (const name in this.properties) this.createProperty(name, this.properties[name]);
    return this.propertyNames;
  }

  static createProperty(name: string, options: Options = {}): void {
    this.propertyNames = [...this.propertyNames, name];
    if (options.noAccessor) return;
    // Every property has its own getter and setter, and only needs to tell of a change.
    const { get, set } = Object.getOwnPropertyDescriptor(
      this.prototype,
      name,
    ) as Required<PropertyDescriptor>;
    Object.defineProperty(this.prototype, name, {
      get,
      set(this: LitElement, value: unknown) {
        const old = get.call(this);
        set.call(this, value);
        if (Object.is(old, get.call(this))) return;
        this.#changed.set(name, old);
        this.requestUpdate();
      },
    });
  }

  renderRoot!: ShadowRoot;
  #changed = new Map<string, unknown>();
  readonly #controllers: ReactiveController[] = [];
  #start!: () => void;
  #updating: Promise<unknown> = new Promise<void>((start) => (this.#start = start));
  #isPending = false;

  constructor() {
    super();
    // Properties that were set before the element was defined hide the accessors. They are set again, after attributes.
    const own = this as Record<string, unknown>;
    const early: Record<string, unknown> = {};
    for (const name of (this.constructor as typeof LitElement).propertyNames) {
      if (!Object.hasOwn(own, name)) continue;
      early[name] = own[name];
      Reflect.deleteProperty(own, name);
    }
    this.#updating = this.#updating.then(() => Object.assign(this, early));
    this.requestUpdate();
  }

  /** Gives `false` if the update asked for another. */
  get updateComplete(): Promise<unknown> {
    return this.#updating;
  }

  addController(controller: ReactiveController): void {
    this.#controllers.push(controller);
  }

  connectedCallback(): void {
    this.renderRoot ??= Object.assign(this.attachShadow({ mode: 'open' }), {
      adoptedStyleSheets: [(this.constructor as typeof LitElement).styles].flat(),
    });
    this.#start();
    for (const controller of this.#controllers) controller.hostConnected?.();
  }

  disconnectedCallback(): void {
    for (const controller of this.#controllers) controller.hostDisconnected?.();
  }

  attributeChangedCallback(name: string, _: unknown, value: string | null): void {
    (this as Record<string, unknown>)[name] = value;
  }

  requestUpdate(): void {
    if (this.#isPending) return;
    this.#isPending = true;
    const update = (): boolean => {
      try {
        this.willUpdate(this.#changed);
        this.update();
      } catch (error) {
        this.#isPending = false;
        throw error;
      }
      this.updated();
      return !this.#isPending;
    };
    this.#updating = this.#updating.then(update, update);
  }

  protected abstract willUpdate(changed: ReadonlyMap<string, unknown>): void;
  protected abstract render(): unknown;
  protected abstract updated(): void;

  /** What is changed up to the end of `render` belongs to this update. */
  protected update(): void {
    const content = this.render();
    this.#changed = new Map();
    this.#isPending = false;
    render(content, this.renderRoot, { host: this });
  }
}
