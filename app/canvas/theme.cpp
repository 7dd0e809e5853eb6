#include "app/canvas/theme.h"

#include <QPalette>

#include "core/scene/scene.h"

namespace carom {
namespace {

QColor blended(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

/// Bounce runs from azure through blue to violet, vivid hues that no stock material has.
/// A rougher surface is darker.
QColor colorOfValues(const Coefficients& values) {
    const double liveliness = values.bounce <= 1 ? 0.75 * values.bounce : 1 - 0.25 / square(values.bounce);
    const double hue = 208 + 70 * std::clamp(liveliness, 0.0, 1.0);
    const double lightness = 0.36 + 0.26 * std::clamp(values.friction, 0.0, 1.0);
    return QColor::fromHslF(static_cast<float>(hue / 360), 0.9F, static_cast<float>(lightness)).toRgb();
}

}  // namespace

Theme Theme::of(const QPalette& palette) {
    Theme theme;
    const QColor base = palette.color(QPalette::Active, QPalette::Base);
    theme.dark = base.lightness() < 128;
    const auto choose = [&](QRgb onLight, QRgb onDark) { return QColor(theme.dark ? onDark : onLight); };
    theme.foreground = palette.color(QPalette::Active, QPalette::Text);
    theme.background = blended(base, theme.foreground, 0.012F);
    theme.minorGrid = blended(base, theme.foreground, 0.045F);
    theme.majorGrid = blended(base, theme.foreground, 0.11F);
    theme.xAxis = blended(base, QColor(0xe05555), 0.45F);
    theme.yAxis = blended(base, QColor(0x3fa65c), 0.45F);
    theme.selection = theme.legible(palette.color(QPalette::Active, QPalette::Highlight));
    theme.halo = blended(base, theme.selection, theme.dark ? 0.5F : 0.35F);
    theme.snap = choose(0xd6249f, 0xff6ad0);
    theme.ball = choose(0xf08a00, 0xffb638);
    theme.trail = choose(0xe08a1e, 0xe8a848);
    theme.velocity = choose(0x1d6fd8, 0x6db4ff);
    return theme;
}

QColor Theme::legible(const QColor& color) const {
    // Black is plain ink, which must not pass for a grey material on a dark canvas.
    if (color.rgb() == qRgb(0, 0, 0)) {
        return foreground;
    }
    constexpr int leastGrayGap = 70;
    const int backgroundGray = qGray(background.rgb());
    const int gap = (qGray(color.rgb()) - backgroundGray) * (dark ? 1 : -1);
    if (gap >= leastGrayGap) {
        return color;
    }
    const int widestGap = dark ? 255 - backgroundGray : backgroundGray;
    return blended(color, dark ? Qt::white : Qt::black,
                   static_cast<float>(leastGrayGap - gap) / static_cast<float>(widestGap - gap));
}

QColor surfaceColor(const Scene& scene, const Surface& surface) {
    const Material* material = scene.findMaterial(surface.material);
    if (!surface.bounce && !surface.friction && !surface.kick) {
        if (!material) {
            return Qt::black;
        }
        if (const QColor named(QString::fromStdString(material->color)); named.isValid()) {
            return named;
        }
    }
    return colorOfValues(scene.coefficients(surface));
}

}  // namespace carom
