// Advice on design, which costs no points.
import { ts, type Adviser } from "@bingo-kit/grader/checks";

/** A helper class of the student's own may be a plain record. */
const CLASSES = ["Card", "Player", "Bingo"];

const advise: Adviser = (node) => {
  if (!isPublicField(node)) return undefined;
  return has(node, ts.ModifierFlags.Static)
    ? "A static field is shared by all objects of its class. Should each object have its own? If it is a constant, make it readonly."
    : "A public field can be reached by any code. Make it private, and let other classes ask through a method.";
};
export default advise;

function isPublicField(node: ts.Node): node is ts.PropertyDeclaration | ts.ParameterDeclaration {
  if (!ts.isPropertyDeclaration(node) && !ts.isParameterPropertyDeclaration(node, node.parent))
    return false;
  const owner = ts.findAncestor(node, ts.isClassLike);
  if (!CLASSES.includes(owner?.name?.text ?? "")) return false;

  const isHidden =
    ts.isPrivateIdentifier(node.name) || has(node, ts.ModifierFlags.NonPublicAccessibilityModifier);
  const isConstant = has(node, ts.ModifierFlags.Static) && has(node, ts.ModifierFlags.Readonly);
  const isMethod = ts.isFunctionLike(node.initializer);
  return !isHidden && !isConstant && !isMethod;
}

function has(node: ts.Declaration, flag: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(node) & flag) !== 0;
}
