"use strict";
/* global FrameReader */
/* exported Painter */

/**
 * Part of a drawing at one scale. A point p of the drawing is at scale * p + (x, y) in it. It has no canvas until it is
 * wanted a second time.
 * @typedef {{canvas: HTMLCanvasElement | null, x: number, y: number, area: Bounds, expires: number}} Bitmap
 */
/** @typedef {{drawing: Drawing, bitmaps: Map<number, Bitmap>, expires: number}} KeptDrawing */
/** @typedef {{canvas: HTMLCanvasElement, placement: Placement}} Stamp A bitmap in its place on the canvas. */
/**
 * A sprite, ready to be painted by its stamp or else by its marks.
 * @typedef {{hash: number, area: Bounds, opacity: number, drawing: Drawing, placement: Placement, stamp: Stamp?}} Job
 */

/** Up to this side in pixels, a drawing has a bitmap for each quarter of a pixel that it is shifted by. */
const smallSide = 128;
/** A phone refuses a larger canvas. */
const largestSide = 4096;
/** For how many frames something unused is kept, unless it is a bitmap that is not small. */
const keptFrames = 300;
/** With changes in more places than this, painting all is quicker. */
const mostDamagedAreas = 24;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {boolean} alpha
 */
function contextOf(canvas, alpha) {
    const context = canvas.getContext("2d", {alpha});
    if (!context) {
        throw new Error("there is not enough memory to paint");
    }
    return context;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Drawing} drawing
 * @param {Placement} placement
 */
function paintMarks(context, drawing, placement) {
    context.setTransform(...placement);
    context.lineCap = "round";
    context.lineJoin = "round";
    for (const mark of drawing.marks) {
        mark(context);
    }
}

/**
 * @param {Bounds} one
 * @param {Bounds} other
 */
function overlap(one, other) {
    return one[0] < other[2] && other[0] < one[2] && one[1] < other[3] && other[1] < one[3];
}

/**
 * Joins those that overlap.
 * @param {Bounds[]} areas
 */
function joinAreas(areas) {
    /** @type {Bounds[]} */
    const joined = [];
    for (let area of areas) {
        for (let i; (i = joined.findIndex(each => overlap(each, area))) >= 0;) {
            const [[left, top, right, bottom]] = joined.splice(i, 1);
            area = [Math.min(left, area[0]), Math.min(top, area[1]),
                Math.max(right, area[2]), Math.max(bottom, area[3])];
        }
        joined.push(area);
    }
    return joined;
}

/**
 * Paints the stage's frames on a canvas. It keeps lasting drawings as bitmaps at the screen's own resolution, and
 * paints again only where a frame differs from the last.
 */
class Painter {
    /**
     * @param {HTMLCanvasElement} canvas
     * @param {Pictures} pictures
     */
    constructor(canvas, pictures) {
        this.canvas = canvas;
        this.context = contextOf(canvas, false);
        this.pictures = pictures;
        /** @type {Map<number, KeptDrawing>} */
        this.kept = new Map();
        /** @type {Map<number, Bounds> | null} Where each sprite of the last frame is, by its hash. */
        this.shown = null;
        this.frameCount = 0;
        /** The canvas's pixels to one of the layout. */
        this.ratio = 1;
        this.backdrop = "";
    }

    keptKeys() {
        return Array.from(this.kept.keys()).filter(key => key > 0);
    }

    /** For when the browser may have wiped the canvas and the bitmaps. */
    forget() {
        this.kept.clear();
        this.shown = null;
    }

    /**
     * @param {number} width
     * @param {number} height
     * @param {number} ratio
     */
    resize(width, height, ratio) {
        this.canvas.width = Math.max(Math.round(width * ratio), 1);
        this.canvas.height = Math.max(Math.round(height * ratio), 1);
        this.ratio = ratio;
        this.forget();
    }

    /** @param {Float64Array} frame */
    paint(frame) {
        ++this.frameCount;
        const reader = new FrameReader(frame, this.context, this.pictures);
        const {backdrop, sprites} = reader.read();
        const jobs = sprites.map(sprite => this.jobOf(sprite, reader));
        const before = backdrop === this.backdrop ? this.shown : null;
        this.backdrop = backdrop;
        this.shown = new Map(jobs.map(job => [job.hash, job.area]));
        for (const area of this.damageBetween(before, this.shown)) {
            this.paintArea(area, jobs);
        }
        this.dropUnused();
    }

    /**
     * @param {Map<number, Bounds> | null} before
     * @param {Map<number, Bounds>} now
     * @returns {Bounds[]}
     */
    damageBetween(before, now) {
        /** @type {Bounds} */
        const all = [0, 0, this.canvas.width, this.canvas.height];
        if (!before) {
            return [all];
        }
        /** @type {Bounds[]} */
        const areas = [];
        before.forEach((area, hash) => now.has(hash) || areas.push(area));
        now.forEach((area, hash) => before.has(hash) || areas.push(area));
        const seen = areas.filter(area => overlap(area, all));
        const damage = seen.length > 8 * mostDamagedAreas ? seen : joinAreas(seen);
        return damage.length > mostDamagedAreas ? [all] : damage;
    }

    /**
     * @param {Bounds} area
     * @param {Job[]} jobs
     */
    paintArea(area, jobs) {
        const {context} = this;
        const [left, top, right, bottom] = area;
        context.save();
        context.beginPath();
        context.rect(left, top, right - left, bottom - top);
        context.clip();
        context.fillStyle = this.backdrop;
        context.fillRect(left, top, right - left, bottom - top);
        for (const job of jobs) {
            if (overlap(job.area, area)) {
                context.globalAlpha = job.opacity;
                if (job.stamp) {
                    context.setTransform(...job.stamp.placement);
                    context.drawImage(job.stamp.canvas, 0, 0);
                } else {
                    paintMarks(context, job.drawing, job.placement);
                }
            }
        }
        context.restore();
    }

    /**
     * @param {Sprite} sprite
     * @param {FrameReader} reader
     * @returns {Job}
     */
    jobOf(sprite, reader) {
        let kept = this.kept.get(sprite.key);
        if (!kept) {
            kept = {drawing: reader.drawingOf(sprite), bitmaps: new Map(), expires: 0};
            this.kept.set(sprite.key, kept);
        }
        const isLasting = sprite.key > 0;
        kept.expires = this.frameCount + (isLasting ? keptFrames : 1);
        const {drawing} = kept;
        const placement = /** @type {Placement} */ (sprite.placement.map(value => value * this.ratio));
        const area = this.areaOf(drawing.bounds, placement);
        const stamp = isLasting && area[0] < area[2] && area[1] < area[3] ? this.stampOf(kept, placement) : null;
        // A bitmap may lie a part of a pixel from where its marks would.
        const hash = stamp ? sprite.hash : -sprite.hash;
        return {hash, area, opacity: Math.min(Math.max(sprite.opacity, 0), 1), drawing, placement, stamp};
    }

    /**
     * The canvas's pixels that a drawing may touch.
     * @param {Bounds} bounds
     * @param {Placement} placement
     * @returns {Bounds}
     */
    areaOf([left, top, right, bottom], [a, b, c, d, e, f]) {
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        const [middleX, middleY] = [a * x + c * y + e, b * x + d * y + f];
        const reachX = Math.abs(a) * (right - x) + Math.abs(c) * (bottom - y) + 2;
        const reachY = Math.abs(b) * (right - x) + Math.abs(d) * (bottom - y) + 2;
        return [Math.max(Math.floor(middleX - reachX), 0), Math.max(Math.floor(middleY - reachY), 0),
            Math.min(Math.ceil(middleX + reachX), this.canvas.width),
            Math.min(Math.ceil(middleY + reachY), this.canvas.height)];
    }

    /**
     * Null where a bitmap would not serve.
     * @param {KeptDrawing} kept
     * @param {Placement} placement
     * @returns {Stamp | null}
     */
    stampOf(kept, [a, b, c, d, x, y]) {
        const scale = Math.hypot(a, b);
        const [left, top, right, bottom] = kept.drawing.bounds;
        const side = scale * Math.max(right - left, bottom - top);
        if (!(side > 0) || Math.abs(a - d) + Math.abs(b + c) > 1e-9 * scale) {
            return null;
        }
        if (b === 0 && a > 0) {
            return this.uprightStampOf(kept, scale, x, y, side);
        }
        // Turning blurs a bitmap, which twice the detail makes up for.
        const bitmap = side < largestSide / 4 && this.bitmapOf(kept, 2 * scale, 0, 0, 0, kept.drawing.bounds);
        if (!bitmap || !bitmap.canvas) {
            return null;
        }
        const [cos, sin] = [a / scale / 2, b / scale / 2];
        const [fromX, fromY] = [x - cos * bitmap.x + sin * bitmap.y, y - sin * bitmap.x - cos * bitmap.y];
        return {canvas: bitmap.canvas, placement: [cos, sin, -sin, cos, fromX, fromY]};
    }

    /**
     * It is copied pixel for pixel, which is sharp and quick.
     * @param {KeptDrawing} kept
     * @param {number} scale
     * @param {number} x
     * @param {number} y
     * @param {number} side
     * @returns {Stamp | null}
     */
    uprightStampOf(kept, scale, x, y, side) {
        const {width, height} = this.canvas;
        const {bounds} = kept.drawing;
        let bitmap;
        if (side <= smallSide) {
            const [across, down] = [Math.round(4 * x) & 3, Math.round(4 * y) & 3];
            bitmap = this.bitmapOf(kept, scale, 4 * across + down, across / 4, down / 4, bounds);
        } else {
            // Of a level that is far larger than the view, only what is near.
            /** @type {(margin: number) => Bounds} */
            const near = margin => [
                Math.max(bounds[0], (-margin - x) / scale), Math.max(bounds[1], (-margin - y) / scale),
                Math.min(bounds[2], (width + margin - x) / scale), Math.min(bounds[3], (height + margin - y) / scale)];
            const widest = Math.min(Math.max((largestSide - 8 - Math.max(width, height)) / 2, 4), 512);
            bitmap = this.bitmapOf(kept, scale, 0, x - Math.floor(x), y - Math.floor(y), near(widest), near(4));
        }
        const {canvas} = bitmap;
        return canvas && {canvas, placement: [1, 0, 0, 1, Math.round(x - bitmap.x), Math.round(y - bitmap.y)]};
    }

    /**
     * Finds a bitmap that holds `needed`, or makes one of `area` that is shifted by a part of a pixel.
     * @param {KeptDrawing} kept
     * @param {number} scale
     * @param {number} variant From 0 to 15.
     * @param {number} shiftX
     * @param {number} shiftY
     * @param {Bounds} area
     * @param {Bounds} needed
     */
    bitmapOf(kept, scale, variant, shiftX, shiftY, area, needed = area) {
        const name = 16 * Math.round(65536 * Math.log2(scale)) + variant;
        const old = kept.bitmaps.get(name);
        const bitmap = old || {canvas: null, x: 0, y: 0, area, expires: 0};
        const held = bitmap.area;
        const serves = bitmap.canvas && held[0] <= needed[0] && held[1] <= needed[1] &&
            held[2] >= needed[2] && held[3] >= needed[3];
        // A scale that changes in every frame is not worth a bitmap.
        if (!serves && (old || kept.bitmaps.size === 0)) {
            bitmap.area = area;
            bitmap.x = shiftX + 1 - Math.floor(scale * area[0]);
            bitmap.y = shiftY + 1 - Math.floor(scale * area[1]);
            bitmap.canvas = bitmap.canvas || document.createElement("canvas");
            bitmap.canvas.width = Math.ceil(scale * area[2] + bitmap.x) + 1;
            bitmap.canvas.height = Math.ceil(scale * area[3] + bitmap.y) + 1;
            paintMarks(contextOf(bitmap.canvas, true), kept.drawing, [scale, 0, 0, scale, bitmap.x, bitmap.y]);
        }
        const isSmall = bitmap.canvas && bitmap.canvas.width * bitmap.canvas.height <= 4 * smallSide * smallSide;
        bitmap.expires = this.frameCount + (isSmall ? keptFrames : 2);
        kept.bitmaps.set(name, bitmap);
        return bitmap;
    }

    dropUnused() {
        for (const [key, kept] of this.kept) {
            for (const [name, bitmap] of kept.bitmaps) {
                if (bitmap.expires <= this.frameCount) {
                    kept.bitmaps.delete(name);
                }
            }
            if (kept.expires <= this.frameCount) {
                this.kept.delete(key);
            }
        }
    }
}
