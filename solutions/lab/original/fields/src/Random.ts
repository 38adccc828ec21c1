// Given. You do not need to change this file.

export class Random {
  /** A whole number from 0 to bound - 1, each as likely as any other. */
  nextInt(bound: number): number {
    return Math.floor(Math.random() * bound);
  }
}
