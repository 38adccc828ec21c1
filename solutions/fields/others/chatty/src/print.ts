import type { BingoCard } from "./BingoCard";

function box(number: number): string {
  return `[${number === 0 ? "XX" : String(number).padEnd(2)}]`;
}

export function printCard(card: BingoCard): void {
  console.log("  B   I   N   G   O");
  console.log(
    box(card.getbNum1()) +
      box(card.getiNum1()) +
      box(card.getnNum1()) +
      box(card.getgNum1()) +
      box(card.getoNum1()),
  );
  console.log(
    box(card.getbNum2()) +
      box(card.getiNum2()) +
      box(card.getnNum2()) +
      box(card.getgNum2()) +
      box(card.getoNum2()),
  );
  console.log(
    box(card.getbNum3()) +
      box(card.getiNum3()) +
      box(card.getnNum3()) +
      box(card.getgNum3()) +
      box(card.getoNum3()),
  );
  console.log(
    box(card.getbNum4()) +
      box(card.getiNum4()) +
      box(card.getnNum4()) +
      box(card.getgNum4()) +
      box(card.getoNum4()),
  );
  console.log(
    box(card.getbNum5()) +
      box(card.getiNum5()) +
      box(card.getnNum5()) +
      box(card.getgNum5()) +
      box(card.getoNum5()),
  );
}
