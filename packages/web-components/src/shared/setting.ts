import type { PropertyDeclaration, ReactiveElement } from 'lit';

interface SettingDeclaration extends PropertyDeclaration {
  readonly isSetting?: true;
}

const SETTING: SettingDeclaration = { isSetting: true };

/** Whether a property was declared with `@setting`. */
export function isSetting(element: ReactiveElement, name: PropertyKey): boolean {
  const options: SettingDeclaration = (element.constructor as typeof ReactiveElement).getPropertyOptions(
    name,
  );
  return options.isSetting ?? false;
}

/**
 * An attribute and its property. Whatever is set goes through `read`, so that text and numbers are alike and setting
 * an equal value does nothing; `undefined` and `null` restore the default. Mistakes are found later, and shown in place.
 */
export function setting<T>(read: (given: unknown) => T, fallback?: T) {
  return (prototype: ReactiveElement, name: string): void => {
    const values = new WeakMap<object, T>();
    Object.defineProperty(prototype, name, {
      configurable: true,
      get() {
        return values.get(this) ?? fallback;
      },
      set(given: unknown) {
        if (given === undefined || given === null) values.delete(this);
        else values.set(this, read(given));
      },
    });
    (prototype.constructor as typeof ReactiveElement).createProperty(name, SETTING);
  };
}

export const text = (given: unknown): string => String(given);

/** Present means true, except that React and Vue write `misere="false"`. */
export const flag = (given: unknown): boolean => !/^\s*(false|0|no|off)\s*$/i.test(String(given));

/** A number where the text plainly is one. Other text, such as `10^6`, is kept to be read later. */
export const numeric = (given: unknown): number | string =>
  /^\s*(\d{1,15}|\d*\.\d{1,2})\s*$/.test(String(given)) ? Number(given) : String(given);

/** Position text. A number that may have been rounded is marked as inexact, so that it is refused. */
export function positionText(given: unknown): string {
  if (Array.isArray(given)) return given.map(positionText).join(' ');
  return typeof given === 'number' && given > Number.MAX_SAFE_INTEGER ? `~${given}` : String(given);
}
