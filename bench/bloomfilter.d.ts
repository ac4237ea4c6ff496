// The part of the peer that the benchmarks use. The package has no types.
declare module 'bloomfilter' {
  export class BloomFilter {
    static withTargetError(capacity: number, fpr: number): BloomFilter;
    add(key: string): void;
    test(key: string): boolean;
  }
}
