#pragma once

#include <QCoreApplication>

#include "app/widgets/property.h"

namespace carom {

/// The property table's rows for game parts.
class PartProperties {
    Q_DECLARE_TR_FUNCTIONS(PartProperties)

public:
    static std::vector<Property> ofWall();
    static std::vector<Property> ofMotion();
    static std::vector<Property> ofZone();
    static std::vector<Property> ofLauncher();
};

}  // namespace carom
