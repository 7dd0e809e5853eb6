#pragma once

#include <QCoreApplication>

namespace carom {

/// Says in plain words what a surface's numbers do.
class SurfaceWords {
    Q_DECLARE_TR_FUNCTIONS(SurfaceWords)

public:
    static QString bounce(double value);
    static QString friction(double value);
};

}  // namespace carom
