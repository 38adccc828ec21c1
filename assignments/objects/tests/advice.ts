// Advice on design, which costs no points.
import { ts, type Adviser } from "@bingo-kit/grader/checks";

/** A helper class of the student's own may be a plain record. */
const CLASSES = ["Card", "Player", "Bingo"];

const advise: Adviser = (node) =>
  isPublicField(node)
    ? "A public field can be reached by any code. Make it private, and let other classes ask through a method."
    : undefined;
export default advise;

function isPublicField(node: ts.Node): boolean {
  if (!ts.isPropertyDeclaration(node) && !ts.isParameterPropertyDeclaration(node, node.parent))
    return false;
  const owner = ts.findAncestor(node, ts.isClassLike);
  if (!CLASSES.includes(owner?.name?.text ?? "")) return false;

  const has = (flag: ts.ModifierFlags): boolean => (ts.getCombinedModifierFlags(node) & flag) !== 0;
  const isHidden =
    ts.isPrivateIdentifier(node.name) || has(ts.ModifierFlags.NonPublicAccessibilityModifier);
  const isConstant = has(ts.ModifierFlags.Static) && has(ts.ModifierFlags.Readonly);
  const isMethod = ts.isFunctionLike(node.initializer);
  return !isHidden && !isConstant && !isMethod;
}
