#include "app/features/view/appearance.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>
#include <QToolTip>
#include <QTranslator>

#include "app/canvas/theme.h"
#include "core/text/message.h"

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
    Message::setTranslator([](const char* context, const char* english) {
        return QCoreApplication::translate(context, english).toStdString();
    });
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
