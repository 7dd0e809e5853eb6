#include "app/panels/surface_words.h"

namespace carom {
namespace {

QString percentOf(double share) {
    // Enough digits that a slight loss does not read as none, too few to show the product's rounding.
    return QString::number(100 * share, 'g', 12);
}

}  // namespace

QString SurfaceWords::bounce(double value) {
    return value == 0 ? tr("does not bounce") : tr("returns %1% of the speed into the wall").arg(percentOf(value));
}

QString SurfaceWords::friction(double value) {
    return tr("keeps %1% of the speed along the wall").arg(percentOf(value));
}

}  // namespace carom
