#include "app/canvas/fusion_palette.h"

namespace carom {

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
