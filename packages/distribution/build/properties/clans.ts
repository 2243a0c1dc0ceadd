import ts from 'typescript';

/** Our object types that may describe one and the same object. A property is renamed alike throughout a clan. */
export class Clan {
  /** The names that someone else reads or writes, or that are used as text. */
  readonly kept = new Set<string>();
  /** Code that does not name its properties may set some: a library's class does, and `Object.assign`. */
  isShared = false;
  private parent?: Clan;

  get root(): Clan {
    return this.parent ? (this.parent = this.parent.root) : this;
  }

  absorb(other: Clan): void {
    const [root, joining] = [this.root, other.root];
    if (root === joining) return;
    joining.parent = root;
    root.isShared ||= joining.isShared;
    for (const name of joining.kept) root.kept.add(name);
  }
}

/** A node that the checker made up is in no file. */
export const isOurs = (node: ts.Node): boolean => node.getSourceFile()?.isDeclarationFile === false;

/** The interface, class or literal of ours that declares a property there. */
function ownerOf(declaration: ts.Declaration): ts.Node | undefined {
  const owner = ts.isParameter(declaration) ? declaration.parent.parent : declaration.parent;
  const isMember =
    ts.isTypeElement(declaration) || ts.isObjectLiteralExpression(owner) || ts.isClassLike(owner);
  return isMember && isOurs(owner) ? owner : undefined;
}

/** Sorts types into clans, by union-find over the declarations of their properties (as in Steensgaard's analysis). */
export class Clans {
  private readonly byOwner = new Map<object, Clan>();
  private readonly byType = new Map<ts.Type, Clan | undefined>();
  private readonly joined = new Map<ts.Type, Set<ts.Type>>();
  private readonly exposed = new Set<ts.Type>();

  constructor(private readonly checker: ts.TypeChecker) {}

  /** `undefined` for a type with no property of ours. */
  of(type: ts.Type): Clan | undefined {
    if (!this.byType.has(type)) {
      const owners = this.variantsOf(type).flatMap((variant): (object | undefined)[] =>
        // Anything may pass through the type `{}`.
        isBare(variant)
          ? [variant]
          : variant.getProperties().flatMap((each) => each.declarations?.map(ownerOf) ?? []),
      );
      let clan: Clan | undefined;
      for (const owner of owners) {
        if (!owner) continue;
        const own = this.byOwner.get(owner) ?? new Clan();
        this.byOwner.set(owner, own);
        (clan ??= own).absorb(own);
      }
      this.byType.set(type, clan);
      this.share(type, type);
    }
    return this.byType.get(type)?.root;
  }

  keep(type: ts.Type, names: readonly string[] = this.propertiesOf(type).map(({ name }) => name)): void {
    const clan = this.of(type);
    for (const name of names) clan?.kept.add(name);
  }

  /** One value has both types. So have its properties, elements, arguments and results, each in turn. */
  join(a: ts.Type, b: ts.Type): void {
    const known = this.joined.get(a) ?? new Set();
    if (known.has(b)) return;
    this.joined.set(a, known.add(b));
    const [these, those] = [this.variantsOf(a), this.variantsOf(b)];
    if (these[0] === a && those[0] === b) return a === b ? undefined : this.joinObjects(a, b);
    for (const type of these) {
      const fitting = those.filter((other) => this.fits(type, other));
      // With nothing to go by, as after a cast, the value may be any of them.
      const isLost =
        fitting.length === 0 && !these.some((each) => those.some((other) => this.fits(each, other)));
      this.joinEach([type], isLost ? those : fitting);
    }
  }

  private fits(a: ts.Type, b: ts.Type): boolean {
    return a === b || this.checker.isTypeAssignableTo(a, b) || this.checker.isTypeAssignableTo(b, a);
  }

  /** Keeps every name that someone who is handed this type can reach, other than a private or protected one. */
  expose(given: ts.Type): void {
    const { checker, exposed } = this;
    for (const type of this.variantsOf(given)) {
      if (exposed.size === exposed.add(type).size) continue;
      const signatures = signaturesOf(type).filter(({ declaration }) => !declaration || isOurs(declaration));
      const reached = [
        ...this.contentsOf(type),
        ...this.indexedBy(type),
        ...signatures.flatMap((signature) => this.typesIn(signature)),
      ];
      for (const property of type.getProperties()) {
        const [declaration] = property.declarations ?? [];
        const flags = declaration ? ts.getCombinedModifierFlags(declaration) : 0;
        if ((declaration && !isOurs(declaration)) || flags & ts.ModifierFlags.NonPublicAccessibilityModifier)
          continue;
        this.keep(type, [property.name]);
        reached.push(checker.getTypeOfSymbol(property));
      }
      for (const each of reached) this.expose(each);
    }
  }

  private joinObjects(a: ts.Type, b: ts.Type): void {
    const { checker } = this;
    const [first, second] = [this.of(a), this.of(b)];
    if (first && second) first.absorb(second);
    for (const [own, other] of [
      [a, b],
      [b, a],
    ]) {
      this.share(own, other);
      const anyKey = other.getStringIndexType();
      if (anyKey) this.keep(own);
      for (const property of own.getProperties()) {
        if (property.declarations?.some((declaration) => !isOurs(declaration))) continue;
        const twin = other.getProperty(property.name);
        const type = twin ? checker.getTypeOfSymbol(twin) : anyKey;
        if (type) this.join(checker.getTypeOfSymbol(property), type);
      }
    }
    this.joinEach(this.indexedBy(a), this.indexedBy(b));
    const [inA, inB] = [this.contentsOf(a), this.contentsOf(b)];
    if ((a as ts.TypeReference).target === (b as ts.TypeReference).target) this.joinInTurn(inA, inB);
    // A map is also an iterable of pairs, so here nothing is assumed about which part is which.
    else this.joinEach(this.deepContents(inA), this.deepContents(inB));
    for (const one of signaturesOf(a)) {
      for (const other of signaturesOf(b)) {
        this.joinInTurn(this.typesIn(one), this.typesIn(other));
      }
    }
  }

  private joinInTurn(these: readonly ts.Type[], those: readonly ts.Type[]): void {
    these.slice(0, those.length).forEach((type, i) => this.join(type, those[i]));
  }

  private joinEach(these: readonly ts.Type[], those: readonly ts.Type[]): void {
    for (const type of these) for (const other of those) this.join(type, other);
  }

  /** The object types that a value of this type may have. */
  private variantsOf(type: ts.Type): ts.Type[] {
    const bound = this.checker.getBaseConstraintOfType(type) ?? type;
    return (bound.isUnion() ? bound.types : [bound]).filter(
      // The checker makes up a type for `const { a } = b`, which says nothing of any object.
      ({ flags, pattern }) =>
        flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection) && !(pattern && ts.isBindingName(pattern)),
    );
  }

  private propertiesOf(type: ts.Type): ts.Symbol[] {
    return this.variantsOf(type).flatMap((each) => each.getProperties());
  }

  /** Keeps the names in `other` that a library declares, or that are made from text, as a `Record`'s are. */
  private share(type: ts.Type, other: ts.Type): void {
    const clan = this.of(type);
    if (!clan) return;
    for (const { name, declarations = [] } of this.propertiesOf(other)) {
      if (declarations.length > 0 && declarations.every(ownerOf)) continue;
      clan.kept.add(name);
      clan.isShared ||= declarations.some(({ parent }) => ts.isClassLike(parent));
    }
  }

  /** A library's type, such as an array or a promise, can hold ours only through its arguments. */
  private contentsOf(type: ts.Type): readonly ts.Type[] {
    if (type.isIntersection()) return type.types.flatMap((part) => this.contentsOf(part));
    const { target } = type as Partial<ts.TypeReference>;
    const isReference = (type as ts.ObjectType).objectFlags & ts.ObjectFlags.Reference;
    if (!isReference || !target) return [];
    return this.checker
      .getTypeArguments(type as ts.TypeReference)
      .slice(0, target.typeParameters?.length ?? 0);
  }

  private deepContents(types: readonly ts.Type[]): ts.Type[] {
    const all = new Set(types.flatMap((type) => this.variantsOf(type)));
    for (const type of all) {
      for (const inner of this.contentsOf(type)) for (const each of this.variantsOf(inner)) all.add(each);
    }
    return [...all].filter((type) => this.of(type) ?? this.contentsOf(type).length === 0);
  }

  private indexedBy(type: ts.Type): ts.Type[] {
    return this.checker.getIndexInfosOfType(type).map((index) => index.type);
  }

  /** The result, then the parameters. */
  private typesIn(signature: ts.Signature): ts.Type[] {
    const parameters = Array.from({ length: MOST_PARAMETERS }, (_, i) =>
      signature.getTypeParameterAtPosition(i),
    );
    return [signature.getReturnType(), ...parameters];
  }
}

const MOST_PARAMETERS = 8;

const signaturesOf = (type: ts.Type): ts.Signature[] => [
  ...type.getCallSignatures(),
  ...type.getConstructSignatures(),
];

const isBare = (type: ts.Type): boolean =>
  type.getProperties().length + signaturesOf(type).length === 0 && !type.getStringIndexType();
