#include "app/panels/impact_table_model.h"

#include "app/panels/impact_log.h"

namespace carom {
namespace {

QVariant impactColumnAlignment(int column) {
    const bool isName = column == ImpactTableModel::BallName || column == ImpactTableModel::WallName;
    return static_cast<int>(Qt::AlignVCenter | (isName ? Qt::AlignLeft : Qt::AlignRight));
}

}  // namespace

void ImpactTableModel::setImpacts(const Timeline& timeline, std::vector<Impact> impacts) {
    beginResetModel();
    timeline_ = timeline;
    impacts_ = std::move(impacts);
    endResetModel();
}

int ImpactTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(impacts_.size());
}

int ImpactTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : Energy + 1;
}

QVariant ImpactTableModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::DisplayRole && index.isValid()) {
        return cellsOf(impacts_.at(static_cast<std::size_t>(index.row()))).at(index.column());
    }
    return role == Qt::TextAlignmentRole ? impactColumnAlignment(index.column()) : QVariant();
}

QVariant ImpactTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::DisplayRole && orientation == Qt::Horizontal) {
        const QStringList titles{tr("Time (s)"),  tr("Frame"),      tr("Ball"),       tr("Hits"),
                                 tr("In (px/s)"), tr("Out (px/s)"), tr("Angle in"),   tr("Angle out"),
                                 tr("Bounce b"),  tr("Friction f"), tr("Energy kept")};
        return titles.value(section);
    }
    return role == Qt::TextAlignmentRole ? impactColumnAlignment(section) : QVariant();
}

QStringList ImpactTableModel::cellsOf(const Impact& impact) const {
    const ImpactRow row = describeImpact(timeline_, impact);
    const auto fixed = [](double value, int decimals) { return QString::number(value, 'f', decimals); };
    const auto nameOf = [&](const std::string& name, Id id, bool isBall) {
        if (!name.empty()) {
            return QString::fromStdString(name);
        }
        if (!isBall) {
            return tr("Wall %1").arg(id);
        }
        return (timeline_.sceneAt(impact.time).balls.find(id) ? tr("Ball %1") : tr("Launched ball %1")).arg(id);
    };
    return {fixed(impact.time, 6),
            QString::number(row.frame),
            nameOf(row.ballName, impact.ball, true),
            nameOf(row.wallName, impact.other, impact.otherIsBall),
            fixed(row.speedIn, 2),
            fixed(row.speedOut, 2),
            tr("%1°").arg(fixed(row.angleIn, 1)),
            tr("%1°").arg(fixed(row.angleOut, 1)),
            fixed(impact.bounce(), 3),
            fixed(impact.friction(), 3),
            row.energyKept ? tr("%1%").arg(fixed(100 * *row.energyKept, 1)) : QString()};
}

}  // namespace carom
