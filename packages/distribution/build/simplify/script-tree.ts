import type { AnyNode, Expression, Identifier, Program } from 'acorn';
import { analyze } from 'eslint-scope';
import type * as estree from 'estree';
import { bodyOf, childrenOf, parse, walk } from '../squeeze/syntax-tree';

export interface Variable {
  readonly declaration: Identifier;
  readonly reads: readonly Identifier[];
  /** Nothing assigns to it but its declaration. */
  readonly isConstant: boolean;
  /** It belongs to the function that wraps the script. */
  readonly isOuter: boolean;
}

/** A script, its variables, and replacements for some of its nodes. */
export class ScriptTree {
  readonly program: Program;
  readonly variables: Variable[] = [];
  private readonly byUse = new Map<AnyNode, Variable>();
  private readonly parents = new Map<AnyNode, AnyNode>();
  private readonly replacements = new Map<AnyNode, () => string>();

  constructor(readonly code: string) {
    this.program = parse(code);
    walk(this.program, (node) => childrenOf(node).forEach((child) => this.parents.set(child, node)));
    const body = bodyOf(this.program);
    for (const scope of analyze(this.program as estree.Program, { ecmaVersion: 2022 }).scopes) {
      for (const { identifiers, references, defs } of scope.variables) {
        if (identifiers.length === 0) continue;
        const isOuter = 'body' in scope.block && scope.block.body === body;
        const { parent } = defs[0];
        // Any other `var` may be in a loop, and so be given a value many times.
        const isSetOnce =
          !(parent && 'kind' in parent && parent.kind === 'var') || this.parentOf(parent as AnyNode) === body;
        const variable = {
          declaration: identifiers[0] as Identifier,
          reads: references.filter((use) => use.isRead()).map((use) => use.identifier as Identifier),
          isConstant:
            isSetOnce &&
            identifiers.length === 1 &&
            references.every((use) => !use.isWrite() || use.identifier === identifiers[0]),
          isOuter,
        };
        this.variables.push(variable);
        for (const name of [...identifiers, ...references.map((use) => use.identifier)])
          this.byUse.set(name as Identifier, variable);
      }
    }
  }

  variableAt(node?: AnyNode | null): Variable | undefined {
    return this.byUse.get(node as AnyNode);
  }

  parentOf(node: AnyNode): AnyNode {
    return this.parents.get(node) ?? this.program;
  }

  /** What a constant is declared with. */
  valueOf({ declaration, isConstant }: Variable): Expression | undefined {
    const parent = this.parentOf(declaration);
    return (
      (isConstant && parent.type === 'VariableDeclarator' && parent.id === declaration && parent.init) ||
      undefined
    );
  }

  /** Whether a node is in a counted loop. The solvers spend their time in those, so they are given nothing more to do. */
  isInLoop(node: AnyNode): boolean {
    if (node === this.program) return false;
    return /^(For|While|DoWhile)Statement$/.test(node.type) || this.isInLoop(this.parentOf(node));
  }

  /** Whether a node is assigned to or deleted. */
  isWritten(node: AnyNode): boolean {
    const parent = this.parentOf(node);
    if (parent.type === 'Property')
      return parent.value === node && this.parentOf(parent).type === 'ObjectPattern';
    if (parent.type === 'UnaryExpression') return parent.operator === 'delete';
    if (/^(Assignment|For(In|Of))/.test(parent.type)) return 'left' in parent && parent.left === node;
    return /^(UpdateExpression|ArrayPattern|RestElement)$/.test(parent.type);
  }

  /** `text` is asked for last, so it may print nodes that are themselves replaced. */
  replace(node: AnyNode, text: () => string): void {
    this.replacements.set(node, text);
  }

  print(node: AnyNode = this.program): string {
    return this.replacements.get(node)?.() ?? this.printOwn(node);
  }

  /** As if this node were not replaced, though those inside it are. */
  printOwn(node: AnyNode): string {
    if (node.type === 'Property' && node.shorthand)
      return `${this.print(node.key)}:${this.print(node.value)}`;
    let [text, from] = ['', node.start];
    for (const child of childrenOf(node).sort((a, b) => a.start - b.start)) {
      text += this.code.slice(from, child.start) + this.print(child);
      from = child.end;
    }
    return text + this.code.slice(from, node.end);
  }
}

/** Asks for replacements that keep the script's meaning. It may assume that no two variables have the same name. */
export type Pass = (tree: ScriptTree) => void;

export function applyPass(code: string, pass: Pass): string {
  const tree = new ScriptTree(code);
  pass(tree);
  return tree.print();
}
