import ts from 'typescript';

export const isOurs = (file: ts.SourceFile): boolean => !file.isDeclarationFile;

/** The names of our properties that a user can reach from these modules' exports: options, answers, events and so on. */
export function publicNames(program: ts.Program, entries: readonly string[]): Set<string> {
  const checker = program.getTypeChecker();
  const names = new Set<string>();
  const seen = new Set<ts.Type>();
  const isForeign = (node?: ts.Node): boolean => node !== undefined && !isOurs(node.getSourceFile());

  function reach(type: ts.Type): void {
    if (seen.has(type)) return;
    seen.add(type);
    if (type.isUnionOrIntersection()) return type.types.forEach(reach);
    if (type.flags & ts.TypeFlags.TypeParameter) return reach(type.getConstraint() ?? type);
    if (!(type.flags & ts.TypeFlags.Object)) return;
    // A library's type, such as a promise, can hold ours only through its arguments.
    checker.getTypeArguments(type as ts.TypeReference).forEach(reach);
    for (const index of checker.getIndexInfosOfType(type)) reach(index.type);
    for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
      if (isForeign(signature.declaration)) continue;
      for (const parameter of signature.parameters) reach(checker.getTypeOfSymbol(parameter));
      reach(signature.getReturnType());
    }
    for (const property of type.getProperties()) {
      const declaration = property.valueDeclaration;
      const flags = declaration ? ts.getCombinedModifierFlags(declaration) : 0;
      if (isForeign(declaration) || flags & ts.ModifierFlags.NonPublicAccessibilityModifier) continue;
      names.add(property.name);
      reach(checker.getTypeOfSymbol(property));
    }
  }

  for (const entry of entries) {
    const file = program.getSourceFile(entry);
    const module = file && checker.getSymbolAtLocation(file);
    if (!module) throw new Error(`${entry} is not a module of the program.`);
    for (const exported of checker.getExportsOfModule(module)) {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      reach(checker.getDeclaredTypeOfSymbol(symbol));
      reach(checker.getTypeOfSymbol(symbol));
    }
  }
  return names;
}
