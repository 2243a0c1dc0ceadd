/** A share link's fragment is `#version.payload.checksum`, with JSON in base64url as the payload. See docs/playground.md. */
import { checksum } from './checksum';

const VERSION = '1';
const DAMAGED = 'This link is damaged: part of it may have been lost when it was copied. Ask for it again.';

/** A link that cannot be used. The message is for the reader. */
export class LinkError extends Error {
  constructor(message = DAMAGED) {
    super(message);
  }
}

export function writeLink(value: object): string {
  const bytes = new TextEncoder().encode(JSON.stringify(value));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const payload = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `#${VERSION}.${payload}.${checksum(payload)}`;
}

/** The value is a stranger's, and still has to be checked. */
export function readLink(fragment: string): unknown {
  const [, version, rest = ''] = /^#([1-9]\d{0,2})\.(.*)$/.exec(fragment) ?? [];
  if (version && version !== VERSION) {
    throw new LinkError('This link was made by a newer version of the playground than this one.');
  }
  const [payload, sum] = rest.split('.');
  // A full stop or a bracket from the sentence around a link often sticks to its end.
  if (!sum?.startsWith(checksum(payload))) throw new LinkError();
  try {
    const binary = atob(payload.replaceAll('-', '+').replaceAll('_', '/'));
    return JSON.parse(new TextDecoder().decode(Uint8Array.from(binary, (unit) => unit.charCodeAt(0))));
  } catch {
    throw new LinkError();
  }
}

export function readRecord(value: unknown): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw new LinkError();
  return value as Record<string, unknown>;
}

export function readText(value: unknown): string {
  if (typeof value !== 'string') throw new LinkError();
  return value;
}
