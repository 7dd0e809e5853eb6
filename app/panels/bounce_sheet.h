#pragma once

#include <QCoreApplication>

#include "app/canvas/construction_figure.h"

namespace carom {

struct BounceNumbers;

/// Writes a bounce out as a worked sum, in rich text and in the colours of its construction.
class BounceSheet {
    Q_DECLARE_TR_FUNCTIONS(BounceSheet)

public:
    explicit BounceSheet(const Theme& theme);

    QString html(const Construction& construction) const;

private:
    QString heading(const QString& title, const QStringList& columns) const;
    static QString remark(const QString& text);
    QString split(const BounceNumbers& n) const;
    QString coefficients(const BounceNumbers& n) const;
    QString law(const BounceNumbers& n) const;
    QString outcome(const BounceNumbers& n) const;
    QString frame(const Construction& construction) const;

    ConstructionColors colors_;
    QColor band_;
};

}  // namespace carom
