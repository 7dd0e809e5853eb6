"use strict";
/* global FrameReader */
/* exported Painter */

/**
 * Part of a drawing at one scale. A point p of the drawing is at scale * p + (x, y) in it. It has no canvas until it is
 * wanted a second time.
 * @typedef {{canvas: HTMLCanvasElement | null, x: number, y: number, area: Bounds, expires: number}} Bitmap
 */
/** @typedef {{drawing: Drawing, bitmaps: Map<number, Bitmap>, expires: number}} KeptDrawing */

/** Up to this side in pixels, a drawing has a bitmap for each quarter of a pixel that it is shifted by. */
const smallSide = 128;
/** A phone refuses a larger canvas. */
const largestSide = 4096;
/** For how many frames something unused is kept, unless it is a bitmap that is not small. */
const keptFrames = 300;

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

/** Paints the stage's frames on a canvas, and keeps lasting drawings as bitmaps at the screen's own resolution. */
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
        this.frameCount = 0;
        /** The canvas's pixels to one of the layout. */
        this.ratio = 1;
        this.backdrop = "";
    }

    keptKeys() {
        return Array.from(this.kept.keys());
    }

    /** For when the browser may have wiped the bitmaps. */
    forget() {
        this.kept.clear();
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
        const {context} = this;
        const {backdrop, sprites} = new FrameReader(frame, context, this.pictures).read();
        this.backdrop = backdrop;
        context.resetTransform();
        context.globalAlpha = 1;
        context.fillStyle = backdrop;
        context.fillRect(0, 0, this.canvas.width, this.canvas.height);
        sprites.forEach(sprite => this.paintSprite(sprite));
        this.dropUnused();
    }

    /** @param {Sprite} sprite */
    paintSprite({key, opacity, placement, drawing}) {
        const onCanvas = /** @type {Placement} */ (placement.map(value => value * this.ratio));
        this.context.globalAlpha = Math.min(Math.max(opacity, 0), 1);
        if (drawing && key !== 0) {
            this.kept.set(key, {drawing, bitmaps: new Map(), expires: 0});
        }
        const kept = this.kept.get(key);
        if (kept) {
            kept.expires = this.frameCount + keptFrames;
            if (!this.paintFromBitmap(kept, onCanvas)) {
                paintMarks(this.context, kept.drawing, onCanvas);
            }
        } else if (drawing) {
            paintMarks(this.context, drawing, onCanvas);
        }
    }

    /**
     * Returns false where a bitmap would not serve.
     * @param {KeptDrawing} kept
     * @param {Placement} placement
     */
    paintFromBitmap(kept, placement) {
        const [a, b, c, d, x, y] = placement;
        const scale = Math.hypot(a, b);
        const [left, top, right, bottom] = kept.drawing.bounds;
        const side = scale * Math.max(right - left, bottom - top);
        if (!(side > 0) || Math.abs(a - d) + Math.abs(b + c) > 1e-9 * scale) {
            return false;
        }
        if (b === 0 && a > 0) {
            return this.paintUpright(kept, scale, x, y, side);
        }
        // Turning blurs a bitmap, which twice the detail makes up for.
        const detail = 2 * scale;
        const bitmap = 2 * side < largestSide / 2 && this.bitmapOf(kept, detail, 0, 0, 0, kept.drawing.bounds);
        if (!bitmap || !bitmap.canvas) {
            return false;
        }
        this.context.setTransform(a / detail, b / detail, c / detail, d / detail, x, y);
        this.context.drawImage(bitmap.canvas, -bitmap.x, -bitmap.y);
        return true;
    }

    /**
     * Copies a bitmap pixel for pixel, which is sharp and quick.
     * @param {KeptDrawing} kept
     * @param {number} scale
     * @param {number} x
     * @param {number} y
     * @param {number} side
     */
    paintUpright(kept, scale, x, y, side) {
        const {width, height} = this.canvas;
        /** @type {(margin: number) => Bounds} */
        const inView = margin => {
            const [left, top, right, bottom] = kept.drawing.bounds;
            return [Math.max(left, (-margin - x) / scale), Math.max(top, (-margin - y) / scale),
                Math.min(right, (width + margin - x) / scale), Math.min(bottom, (height + margin - y) / scale)];
        };
        const seen = inView(2);
        if (seen[0] > seen[2] || seen[1] > seen[3]) {
            return true;
        }
        let bitmap;
        if (side <= smallSide) {
            const [across, down] = [Math.round(4 * x) & 3, Math.round(4 * y) & 3];
            bitmap = this.bitmapOf(kept, scale, 4 * across + down, across / 4, down / 4, kept.drawing.bounds);
        } else {
            // Of a level that is far larger than the view, only what is near.
            const margin = Math.min(Math.max((largestSide - 8 - Math.max(width, height)) / 2, 2), 1024);
            bitmap = this.bitmapOf(kept, scale, 0, x - Math.floor(x), y - Math.floor(y), inView(margin), seen);
        }
        if (!bitmap.canvas) {
            return false;
        }
        this.context.resetTransform();
        this.context.drawImage(bitmap.canvas, Math.round(x - bitmap.x), Math.round(y - bitmap.y));
        return true;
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
