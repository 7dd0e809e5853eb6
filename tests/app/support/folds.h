#pragma once

#include <QAbstractButton>
#include <QRegularExpression>

namespace carom::test {

/// Opens every fold of the Properties panel within `widget`, without storing that in the settings.
inline void unfoldAll(const QWidget& widget) {
    for (QAbstractButton* fold : widget.findChildren<QAbstractButton*>(QRegularExpression("^fold\\."))) {
        fold->setChecked(true);
    }
}

}  // namespace carom::test
