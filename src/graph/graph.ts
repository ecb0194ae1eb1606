/**
 * Who neighbours whom, kept as groups of words that are all one move apart. A group of 20,000 words
 * costs 20,000 entries, not 200 million edges. Two words share at most one group, so sums over
 * groups count each neighbour once.
 */
export class Graph {
  readonly size: number;
  /** The members of group `g` run from `memberStart[g]` up to `memberStart[g + 1]`. */
  readonly memberStart: Int32Array;
  readonly members: Int32Array;
  /** The groups of word `id` run from `groupStart[id]` up to `groupStart[id + 1]`. */
  readonly groupStart: Int32Array;
  readonly groups: Int32Array;

  constructor(size: number, memberStart: Int32Array, members: Int32Array) {
    const groupStart = new Int32Array(size + 1);
    for (let m = 0; m < members.length; m++) groupStart[members[m]!]!++;
    for (let id = 0; id < size; id++) groupStart[id + 1]! += groupStart[id]!;
    const groups = new Int32Array(members.length);
    for (let g = memberStart.length - 2; g >= 0; g--) {
      for (let m = memberStart[g]!; m < memberStart[g + 1]!; m++) groups[--groupStart[members[m]!]!] = g;
    }
    this.size = size;
    this.memberStart = memberStart;
    this.members = members;
    this.groupStart = groupStart;
    this.groups = groups;
  }

  get groupCount(): number {
    return this.memberStart.length - 1;
  }

  groupsOf(id: number): Int32Array {
    return this.groups.subarray(this.groupStart[id], this.groupStart[id + 1]);
  }

  membersOf(group: number): Int32Array {
    return this.members.subarray(this.memberStart[group], this.memberStart[group + 1]);
  }

  degree(id: number): number {
    let degree = 0;
    for (let i = this.groupStart[id]!; i < this.groupStart[id + 1]!; i++) {
      degree += this.memberStart[this.groups[i]! + 1]! - this.memberStart[this.groups[i]!]! - 1;
    }
    return degree;
  }

  /** The neighbours of a word that pass a test, in order of id. */
  neighbors(id: number, keep: (neighbor: number) => boolean): number[] {
    const found: number[] = [];
    for (let i = this.groupStart[id]!; i < this.groupStart[id + 1]!; i++) {
      const group = this.groups[i]!;
      for (let m = this.memberStart[group]!; m < this.memberStart[group + 1]!; m++) {
        const member = this.members[m]!;
        if (member !== id && keep(member)) found.push(member);
      }
    }
    return found.sort((a, b) => a - b);
  }

  /** A copy with more words, each given as its neighbours. They take the next ids. */
  extended(newcomers: readonly (readonly number[])[]): Graph {
    const pairs = newcomers.flatMap((neighbors, i) => neighbors.flatMap((id) => [id, this.size + i]));
    const members = new Int32Array(this.members.length + pairs.length);
    members.set(this.members);
    members.set(pairs, this.members.length);
    const memberStart = new Int32Array(this.memberStart.length + pairs.length / 2);
    memberStart.set(this.memberStart);
    for (let g = this.memberStart.length; g < memberStart.length; g++)
      memberStart[g] = memberStart[g - 1]! + 2;
    return new Graph(this.size + newcomers.length, memberStart, members);
  }
}
