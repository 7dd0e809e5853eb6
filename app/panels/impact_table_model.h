#pragma once

#include <QAbstractTableModel>

#include "core/sim/events.h"
#include "core/sim/timeline/timeline.h"

namespace carom {

/// Impacts as rows of rounded numbers.
class ImpactTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column {
        Time,
        FrameNumber,
        BallName,
        WallName,
        SpeedIn,
        SpeedOut,
        AngleIn,
        AngleOut,
        Bounce,
        Friction,
        Energy
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setImpacts(const Timeline& timeline, std::vector<Impact> impacts);
    const std::vector<Impact>& impacts() const { return impacts_; }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList cellsOf(const Impact& impact) const;

    Timeline timeline_;
    std::vector<Impact> impacts_;
};

}  // namespace carom
