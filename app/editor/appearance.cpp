#include "app/editor/appearance.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>
#include <QToolTip>
#include <QTranslator>

namespace carom::appearance {
namespace {

/// Fusion outlines a check box in a shade darker than the window, which a dark ground swallows.
class OutlinedFusion : public QProxyStyle {
public:
    OutlinedFusion() : QProxyStyle("fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool showsFocus = option->state.testFlags(State_HasFocus | State_KeyboardFocusChange);
        if (element == PE_IndicatorCheckBox && option->state.testFlag(State_Enabled) && !showsFocus) {
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(option->palette.color(QPalette::PlaceholderText));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
            painter->restore();
        }
    }
};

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

/// The first of the user's languages that Carom speaks.
QString languageOfLocale() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (QString code = name.section('-', 0, 0); code == "en" || code == "ko") {
            return code;
        }
    }
    return "en";
}

}  // namespace

QString theme() {
    return QSettings().value("appearance/theme").toString();
}

void setTheme(const QString& name) {
    QSettings().setValue("appearance/theme", name);
    applyTheme();
}

QString language() {
    return QSettings().value("appearance/language").toString();
}

void setLanguage(const QString& code) {
    QSettings().setValue("appearance/language", code);
    applyLanguage();
}

void applyTheme() {
    static const QString systemStyle = QApplication::style()->name();
    static const QPalette systemTips = QToolTip::palette();
    const QString name = theme();
    const bool own = name == "light" || name == "dark";
    // Native styles ignore much of a palette.
    const bool wasOwn = dynamic_cast<OutlinedFusion*>(QApplication::style()) != nullptr;
    if (own && !wasOwn) {
        QApplication::setStyle(new OutlinedFusion);
    } else if (wasOwn && !own) {
        QApplication::setStyle(systemStyle);
    }
    // A palette that sets nothing gives the system's colours back.
    QApplication::setPalette(own ? fusionPalette(name == "dark") : QPalette());
    QToolTip::setPalette(own ? QApplication::palette() : systemTips);
}

void applyLanguage() {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>("language", Qt::FindDirectChildrenOnly));
    const QString code = language().isEmpty() ? languageOfLocale() : language();
    for (const QString& stem :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_", QString(":/translations/carom_")}) {
        auto* translator = new QTranslator(application);
        translator->setObjectName("language");
        if (translator->load(stem + code + ".qm")) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

}  // namespace carom::appearance
