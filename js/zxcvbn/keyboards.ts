// What zxcvbn says of a keyboard walk: its layout, its turns and its shifted keys. The checker has
// found the walk already, and gives only where it is.

/** Rows of keys, then the same with Shift. A key lies below the one in its column and the next. */
const LAYOUTS = {
  qwerty: [
    "`1234567890-=\n qwertyuiop[]\\\n asdfghjkl;'\n zxcvbnm,./",
    '~!@#$%^&*()_+\n QWERTYUIOP{}|\n ASDFGHJKL:"\n ZXCVBNM<>?',
  ],
  qwertz: [
    '^1234567890ß´\n qwertzuiopü+\n asdfghjklöä#\n<yxcvbnm,.-',
    '°!"§$%&/()=?`\n QWERTZUIOPÜ*\n ASDFGHJKLÖÄ\'\n>YXCVBNM;:_',
  ],
  azerty: [
    '²&é"\'(-è_çà)=\n azertyuiop^$\n qsdfghjklmù*\n<wxcvbn,;:!',
    ' 1234567890°+\n AZERTYUIOP¨£\n QSDFGHJKLM%µ\n>WXCVBN?./§',
  ],
  dvorak: [
    "`1234567890[]\n ',.pyfgcrl/=\\\n aoeuidhtns-\n ;qjkxbmwvz",
    '~!@#$%^&*(){}\n "<>PYFGCRL?+|\n AOEUIDHTNS_\n :QJKXBMWVZ',
  ],
  jcuken: [
    'ё1234567890-=\n йцукенгшщзхъ\\\n фывапролджэ\n ячсмитьбю.',
    'Ё!"№;%:?*()_+\n ЙЦУКЕНГШЩЗХЪ/\n ФЫВАПРОЛДЖЭ\n ЯЧСМИТЬБЮ,',
  ],
  keypad: [' /*-\n789+\n456\n123\n 0.'],
};

const ROW = 16;

export interface Walk {
  graph: string;
  /** 1 for a straight line. */
  turns: number;
  shiftedCount: number;
}

/** `ROW` times the key's row, and its column. `NaN` if the layout lacks it. */
function placeOf(key: string, levels: string[]): number {
  const level = levels.find((keys) => keys.includes(key));
  const rows = level?.slice(0, level.indexOf(key)).split('\n');
  return rows ? ROW * rows.length + (rows.pop() as string).length : Number.NaN;
}

/** On the layout where the most keys are neighbours, and then the fewest turns. */
export function describeWalk(token: string): Walk {
  const keys = [...token];
  const walks = Object.entries(LAYOUTS).map(([graph, levels]) => {
    const places = keys.map((key) => placeOf(key, levels));
    const steps = places.slice(1).map((place, at) => place - (places[at] as number));
    const near = [1, ROW - 1, ROW, graph === 'keypad' ? ROW + 1 : 1];
    return {
      jumps: steps.filter((step) => !near.includes(Math.abs(step))).length,
      graph,
      turns: steps.filter((step, at) => step !== steps[at - 1]).length,
      shiftedCount: keys.filter((key) => levels[1]?.includes(key)).length,
    };
  });
  const { graph, turns, shiftedCount } = walks.reduce((best, walk) =>
    (walk.jumps - best.jumps || walk.turns - best.turns) < 0 ? walk : best,
  );
  return { graph, turns, shiftedCount };
}
