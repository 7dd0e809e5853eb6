#pragma once

#include <QColor>
#include <QIcon>
#include <QPalette>

class QPalette;

namespace carom {

struct Scene;
struct Surface;

/// Every colour of the canvas.
struct Theme {
    static Theme of(const QPalette& palette);

    /// `color`, moved as far from the background as a thin line needs to be seen.
    QColor legible(const QColor& color) const;

    bool dark = false;
    QColor background;
    QColor foreground;
    QColor minorGrid;
    QColor majorGrid;
    QColor xAxis;
    QColor yAxis;
    QColor selection;
    /// Behind a selected object.
    QColor halo;
    /// Of what is on a higher deck.
    QColor shadow;
    QColor snap;
    QColor ball;
    QColor trail;
    QColor velocity;
};

/// Of the playhead, wherever time is drawn.
QColor timeCursorColor(const QPalette& palette);

/// That of the surface's material, whatever values override it. Black, for plain ink, without a material.
QColor surfaceColor(const Scene& scene, const Surface& surface);
/// For one more material: as far from the others' colours as the palette allows.
QColor unusedMaterialColor(const Scene& scene);

/// ":/icons/NAME.svg" with `currentColor` in the palette's text colour, drawn afresh for each size and state.
QIcon themedIcon(const QString& name);

/// Opaque, unlike a faded colour, so that the joints of a line do not show as beads.
QColor blended(const QColor& from, const QColor& to, float share);

inline QColor faded(QColor color, float opacity) {
    color.setAlphaF(opacity);
    return color;
}

/// The colours of the light and the dark theme.
QPalette fusionPalette(bool dark);

}  // namespace carom
