// The coins' scene. It imports nothing, so it can be served from anywhere.

/** @import { Player } from "../../viz/player/player.js" */
/** @import { Scene } from "../../viz/player/scene.js" */
/** @import { Timeline } from "../../viz/player/types.js" */
/** @typedef {Timeline & {taken: number[], across: number[], colour: string, captions: string[]}} Coins */

/** @implements {Scene} */
export default class Shelf {
  /** @type {HTMLElement[]} */
  cameraControls = [];
  /** @type {HTMLElement[]} */
  coins = [];
  camera = null;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
  }

  get timeline() {
    return /** @type {Coins} */ (this.player.show.timeline);
  }

  get rows() {
    return this.timeline.steps;
  }

  load() {
    const { player } = this;
    this.coins = this.timeline.across.map((across, coin) => {
      const element = document.createElement("button");
      element.textContent = `Coin ${coin + 1}`;
      element.style.cssText = `position:absolute; top:50%; left:${across * 100}%;
        translate:-50% -50%; color:#000; background:${this.timeline.colour}`;
      element.onclick = () =>
        player.show.byHand ? player.act({ type: "move", move: [coin] }) : player.select(coin);
      return element;
    });
    player.stage.replaceChildren(...this.coins);
  }

  /** @param {number} position */
  draw(position) {
    const { taken, captions } = this.timeline;
    this.coins.forEach((element, coin) => {
      element.hidden = taken.slice(0, Math.floor(position)).includes(coin);
      element.ariaPressed = `${this.player.selected.includes(coin)}`;
    });
    return captions[Math.floor(position)];
  }

  /** @param {number} index */
  row(index) {
    const point = this.timeline.taken[index];
    return { text: `Coin ${point + 1}`, point };
  }

  /** @param {number} point */
  rowOf(point) {
    return this.timeline.taken.indexOf(point);
  }

  /** @param {number} point */
  pixelOf(point) {
    return [this.coins[point].offsetLeft, this.coins[point].offsetTop];
  }

  pixelAt() {
    return null;
  }

  tools() {
    return [];
  }

  resize() {}

  reveal() {}
}
