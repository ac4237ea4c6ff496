// What the tests do with a page, over the few commands that every browser's driver has. Puppeteer
// has most of these too, but first sends each new page a library, which costs more than most tests.
import { until } from './until.js';

/** An expression that calls a function in the page. `first` are expressions too. */
const call = (code, args, ...first) => `(${code})(${[...first, `...${JSON.stringify(args)}`]})`;
/** `host >>> inner` reaches into the host's shadow tree. */
const select = (selector) =>
  `document.${selector
    .split(' >>> ')
    .map((step) => `querySelector(${JSON.stringify(step)})`)
    .join('?.shadowRoot?.')}`;

function centreOf(element) {
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2].map(Math.round);
}

/** Does what leads to another page, and waits until that one has loaded and its scripts have run. */
export async function follow(evaluate, action) {
  await evaluate('document.isLeft = true');
  await action();
  const hasLoaded = `!document.isLeft && document.readyState === 'complete'`;
  await until(() => evaluate(hasLoaded), { what: 'the next page' });
}

export function pageOf(driver) {
  const evaluate = (code, ...args) => driver.evaluate(code, ...args);
  const $eval = (selector, read, ...args) => evaluate(call(read, args, select(selector)));
  const focus = (selector) => $eval(selector, (element) => element.focus());
  const waitFor = (condition) => until(() => evaluate(condition), { what: condition });

  return {
    evaluate,
    $eval,
    focus,
    waitFor,
    follow: (action) => follow(evaluate, action),
    waitForSelector: (selector) => waitFor(`!!${select(selector)}`),
    async type(selector, text) {
      await focus(selector);
      await driver.keyboard.type(text);
    },
    keyboard: driver.keyboard,
    async pressWithControl(key) {
      await driver.keyboard.down('Control');
      await driver.keyboard.press(key);
      await driver.keyboard.up('Control');
    },
    goto: (url) => driver.goto(url),
    /** The mouse stays where it went down, as a user's does, even if the element then moves. */
    async click(selector, whileDown) {
      await driver.mouse.move(...(await $eval(selector, centreOf)));
      await driver.mouse.down();
      await whileDown?.();
      await driver.mouse.up();
    },
    tap: async (selector) => driver.touchscreen.tap(...(await $eval(selector, centreOf))),
    setViewport: (viewport) => driver.setViewport(viewport),
    /** Only in Chromium. Puppeteer's own call does not know `forced-colors`. */
    async emulateMedia(media) {
      const features = Object.entries(media).map(([name, value]) => ({ name, value }));
      await (await driver.createCDPSession()).send('Emulation.setEmulatedMedia', { features });
    },
    close: () => driver.close(),
  };
}
