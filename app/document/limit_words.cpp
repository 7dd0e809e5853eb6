#include "app/document/limit_words.h"

#include <QCoreApplication>
#include <QLocale>

namespace carom {

QString limitRefusal(const Load& load) {
    const std::optional<Limit> limit = load.excess();
    if (!limit) {
        return {};
    }
    const auto number = [](std::size_t value) { return QLocale().toString(static_cast<qulonglong>(value)); };
    const QString most = number(limit->most);
    switch (limit->kind) {
        case Limit::Kind::Points:
            return QCoreApplication::translate("Limits", "The level would have more than %1 points.").arg(most);
        case Limit::Kind::Balls:
            return QCoreApplication::translate("Limits", "The level would have more than %1 balls.").arg(most);
        case Limit::Kind::Walls:
            return QCoreApplication::translate("Limits", "The level would have more than %1 walls.").arg(most);
        case Limit::Kind::Zones:
            return QCoreApplication::translate("Limits", "The level would have more than %1 zones.").arg(most);
        case Limit::Kind::Launchers:
            return QCoreApplication::translate("Limits", "The level would have more than %1 launchers.").arg(most);
        case Limit::Kind::Bytes:
            break;
    }
    return QCoreApplication::translate("Limits", "The level's file would be larger than %1 MB.")
        .arg(number(limit->most >> 20U));
}

}  // namespace carom
