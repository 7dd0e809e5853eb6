#include "app/canvas/theme.h"

#include <array>

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

#include "core/scene/scene.h"

namespace carom {
namespace {

/// Chosen by search to lie far from each other and from plain ink in CIELAB, in both themes, and also without one of
/// the three kinds of cone. So they differ in lightness as well as in hue. The stock materials and the examples draw on
/// them.
constexpr std::array<QRgb, 12> materialPalette{0x3424ed, 0xf1c514, 0xd13025, 0x2298dc, 0xed9844, 0xb4319e,
                                               0x43d88c, 0x9a9fa7, 0x624a3e, 0x629558, 0xa3caed, 0x733dbc};

/// The colours that no material names go, in order, to the materials without one. `position` may be one past the last.
QColor automaticColor(const std::vector<Material>& materials, std::size_t position) {
    std::vector<QRgb> unused(materialPalette.begin(), materialPalette.end());
    std::size_t turn = 0;
    for (std::size_t i = 0; i < materials.size(); ++i) {
        if (!materials[i].color.empty()) {
            std::erase(unused, QColor(materials[i].color.c_str()).rgb() & RGB_MASK);
        } else if (i < position) {
            ++turn;
        }
    }
    // Past the palette, steps of the golden angle keep any run of hues apart.
    return turn < unused.size() ? QColor(unused[turn])
                                : QColor::fromHsl(static_cast<int>(position * 137 % 360), 170, 130).toRgb();
}

}  // namespace

QColor blended(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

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
    theme.shadow = faded(Qt::black, theme.dark ? 0.75F : 0.25F);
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

QColor timeCursorColor(const QPalette& palette) {
    return Theme::of(palette).legible(QColor(0xE0, 0x3C, 0x31));
}

QColor surfaceColor(const Scene& scene, const Surface& surface) {
    const Material* material = scene.findMaterial(surface.material);
    if (!material) {
        return Qt::black;
    }
    const QColor named(QString::fromStdString(material->color));
    return named.isValid()
               ? named
               : automaticColor(scene.materials, static_cast<std::size_t>(material - scene.materials.data()));
}

QColor unusedMaterialColor(const Scene& scene) {
    return automaticColor(scene.materials, scene.materials.size());
}

namespace {

class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(QByteArray svg) : svg_(std::move(svg)) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(svg_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor color = QGuiApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
            mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
        QSvgRenderer renderer(QByteArray(svg_).replace("currentColor", color.name().toLatin1()));
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        painter->save();
        painter->setOpacity(painter->opacity() * color.alphaF());
        renderer.render(painter, rect);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        if (size.isEmpty()) {
            return {};
        }
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        painter.end();
        return result;
    }

private:
    QByteArray svg_;
};

}  // namespace

QIcon themedIcon(const QString& name) {
    QFile file(":/icons/" + name + ".svg");
    return file.open(QIODevice::ReadOnly) ? QIcon(new ThemedIconEngine(file.readAll())) : QIcon();
}

QPalette fusionPalette(bool dark) {
    const auto choose = [dark](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    const QColor text = choose(0x1c1e21, 0xe4e6ea);
    const QColor faint = choose(0x8d9096, 0x868b94);
    const QColor button = choose(0xf1f2f4, 0x3b3f46);
    const QColor base = choose(0xffffff, 0x1e2024);
    QPalette palette(text, button, button.lighter(140), button.darker(150), button.darker(125), text, Qt::white, base,
                     choose(0xeff0f2, 0x2d3036));
    palette.setColor(QPalette::AlternateBase, choose(0xf5f6f8, 0x26292e));
    palette.setColor(QPalette::Highlight, choose(0x2a76c9, 0x3a7fd0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, choose(0x1b62b5, 0x7db8ff));
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::ToolTipText, text);
    palette.setColor(QPalette::PlaceholderText, choose(0x6f737a, 0x969ba4));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, faint);
    }
    // Fusion etches disabled text in this colour, which would glow on a dark ground.
    palette.setColor(QPalette::Disabled, QPalette::Light, palette.color(QPalette::Window));
    return palette;
}

}  // namespace carom
