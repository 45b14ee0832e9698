/** Lends objects out and takes them back in reverse order. A handler may advance another player, so one is not enough. */
export class Pool<T> {
  private readonly items: T[] = [];
  private lent = 0;

  constructor(private readonly make: () => T) {}

  take(): T {
    return (this.items[this.lent++] ??= this.make());
  }

  giveBack(): void {
    this.lent--;
  }
}
