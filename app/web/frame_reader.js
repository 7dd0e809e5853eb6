"use strict";
/* exported FrameReader */

/** @typedef {[number, number, number, number, number, number]} Placement */
/** @typedef {[left: number, top: number, right: number, bottom: number]} Bounds */
/** @typedef {(context: CanvasRenderingContext2D) => void} Mark It paints itself, and keeps the transform. */
/** @typedef {{bounds: Bounds, marks: Mark[]}} Drawing */
/**
 * @typedef {object} Sprite
 * @property {number} key A passing drawing gets a negative one, from its contents.
 * @property {number} hash Of all that decides how it looks.
 * @property {number} opacity
 * @property {Placement} placement
 * @property {number} start Where its drawing is in the frame, if it is there.
 */
/** @typedef {(name: string) => CanvasImageSource | undefined} Pictures */

const textDecoder = new TextDecoder();

/** Turns the doubles of carom_stage_draw into sprites whose marks a canvas can paint. */
class FrameReader {
    /**
     * @param {Float64Array} frame
     * @param {CanvasRenderingContext2D} context Makes gradients and measures text.
     * @param {Pictures} pictures
     */
    constructor(frame, context, pictures) {
        this.frame = frame;
        this.bits = new Int32Array(frame.buffer, frame.byteOffset, 2 * frame.length);
        this.context = context;
        this.pictures = pictures;
        this.at = 0;
    }

    read() {
        return {backdrop: this.color(), sprites: this.list(() => this.sprite())};
    }

    number() {
        return this.frame[this.at++];
    }

    /**
     * @template T
     * @param {() => T} readItem
     */
    list(readItem) {
        const items = [];
        for (let left = this.number(); left > 0; --left) {
            items.push(readItem());
        }
        return items;
    }

    color() {
        return `#${this.number().toString(16).padStart(8, "0")}`;
    }

    text() {
        const length = this.number();
        const bytes = new Uint8Array(this.frame.buffer, this.frame.byteOffset + 8 * this.at, length);
        this.at += Math.ceil(length / 8);
        return textDecoder.decode(bytes);
    }

    /** @returns {Placement} */
    placement() {
        return [this.number(), this.number(), this.number(), this.number(), this.number(), this.number()];
    }

    /**
     * 52 bits from the doubles between `start` and here.
     * @param {number} start
     */
    hashSince(start) {
        let [low, high] = [1, 2];
        for (let i = 2 * start; i < 2 * this.at; ++i) {
            low = Math.imul(low ^ this.bits[i], 0x9e3779b1);
            high = Math.imul(high ^ this.bits[i], 0x85ebca77);
            low ^= high >>> 15;
            high ^= low >>> 13;
        }
        return (high >>> 12) * 2 ** 32 + (low >>> 0);
    }

    /** @returns {Sprite} */
    sprite() {
        const head = this.at;
        const [key, opacity, placement] = [this.number(), this.number(), this.placement()];
        const hash = this.hashSince(head);
        const length = this.number();
        const start = this.at;
        this.at += length;
        const contents = key === 0 ? this.hashSince(start) : 0;
        return {key: key || -1 - contents, hash: hash + contents, opacity, placement, start};
    }

    /**
     * @param {Sprite} sprite
     * @returns {Drawing}
     */
    drawingOf(sprite) {
        this.at = sprite.start;
        const kinds = [this.shape, this.picture, this.words];
        return {
            bounds: [this.number(), this.number(), this.number(), this.number()],
            marks: this.list(() => kinds[this.number()].call(this)),
        };
    }

    /** Null where it is empty. */
    path() {
        let left = this.number();
        const path = left > 0 ? new Path2D() : null;
        for (; path && left > 0; --left) {
            const verb = this.number();
            if (verb === 0) {
                path.moveTo(this.number(), this.number());
            } else if (verb === 1) {
                path.lineTo(this.number(), this.number());
            } else if (verb === 2) {
                path.bezierCurveTo(...this.placement());
            } else {
                path.closePath();
            }
        }
        return path;
    }

    /** Null where it is clear. */
    brush() {
        const [kind, first, last] = [this.number(), this.color(), this.color()];
        const [x, y, endX, endY] = [this.number(), this.number(), this.number(), this.number()];
        if (kind === 0) {
            return first.endsWith("00") ? null : first;
        }
        const length = Math.hypot(endX - x, endY - y);
        if (!(length > 0 && length < Infinity)) {
            return last;
        }
        const gradient = kind === 1 ? this.context.createLinearGradient(x, y, endX, endY)
            : this.context.createRadialGradient(x, y, 0, x, y, length);
        gradient.addColorStop(0, first);
        gradient.addColorStop(1, last);
        return gradient;
    }

    /** @returns {Mark} */
    shape() {
        const [fill, stroke, width, path] = [this.brush(), this.brush(), this.number(), this.path()];
        return context => {
            if (path && fill) {
                context.fillStyle = fill;
                context.fill(path, "evenodd");
            }
            if (path && stroke && width > 0) {
                context.strokeStyle = stroke;
                context.lineWidth = width;
                context.stroke(path);
            }
        };
    }

    /** @returns {Mark} */
    picture() {
        const [placement, opacity, clip] = [this.placement(), this.number(), this.path()];
        const picture = this.pictures(this.text());
        return context => {
            if (!picture) {
                return;
            }
            context.save();
            if (clip) {
                context.clip(clip, "evenodd");
            }
            context.transform(...placement);
            context.globalAlpha *= opacity;
            context.imageSmoothingQuality = "high";
            context.drawImage(picture, 0, 0, 1, 1);
            context.restore();
        };
    }

    /** @returns {Mark} */
    words() {
        const [placement, size, width] = [this.placement(), this.number(), this.number()];
        const align = /** @type {CanvasTextAlign[]} */ (["center", "left", "right"])[this.number()];
        const [color, isBold, text] = [this.color(), this.number(), this.text()];
        // One size, scaled, since a browser rounds small fonts and may have a least size.
        const em = 100;
        const font = `${isBold ? "bold " : ""}${em}px system-ui, sans-serif`;
        this.context.font = font;
        const capitals = this.context.measureText("H").actualBoundingBoxAscent;
        const scale = Math.min(size / em, width / this.context.measureText(text).width);
        return context => {
            context.save();
            context.transform(...placement);
            context.scale(scale, scale);
            context.font = font;
            context.textAlign = align;
            context.fillStyle = color;
            context.fillText(text, 0, capitals / 2);
            context.restore();
        };
    }
}
