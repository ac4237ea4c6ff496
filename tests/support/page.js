// What the tests do with a page, over the few commands that every browser's driver has. Puppeteer
// has most of these too, but first sends each new page a library, which costs more than most tests.
import { until } from './until.js';

/** An expression that calls a function in the page. `first` are expressions too. */
const call = (code, args, ...first) => `(${code})(${[...first, `...${JSON.stringify(args)}`]})`;
const select = (selector) => `document.querySelector(${JSON.stringify(selector)})`;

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
    waitForSelector: (selector) => waitFor(`${select(selector)} !== null`),
    async type(selector, text) {
      await focus(selector);
      await driver.keyboard.type(text);
    },
    keyboard: driver.keyboard,
    goto: (url) => driver.goto(url),
    click: (selector) => driver.click(selector),
    setViewport: (viewport) => driver.setViewport(viewport),
    emulateMediaFeatures: (features) => driver.emulateMediaFeatures(features),
    close: () => driver.close(),
  };
}
