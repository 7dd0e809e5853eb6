#pragma once

#include <QAbstractTableModel>
#include <QCoreApplication>
#include <QWidget>

#include "app/base/worker.h"
#include "core/sim/events.h"
#include "core/sim/timeline/timeline.h"

class QCheckBox;
class QLabel;
class QPushButton;
class QTableView;

namespace carom {

class Document;
class Playback;
struct ImpactLog;

/// Impacts as rows of rounded numbers.
class ImpactTableModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(carom::ImpactTableModel)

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

/// A table of the impacts in the timeline's range in view. Choosing a row goes to its impact.
class ImpactsPanel : public QWidget {
    Q_OBJECT

public:
    static constexpr std::size_t mostRows = 10'000;
    /// About what a spreadsheet holds.
    static constexpr std::size_t mostSavedRows = 1'000'000;

    ImpactsPanel(const Document& document, Playback& playback, QWidget* parent = nullptr);

    /// It computes only while active.
    void setActive(bool active) { job_.setActive(active); }
    /// Asks for a file, and saves the whole range to it in the background.
    void saveAs();
    QSize sizeHint() const override;

Q_SIGNALS:
    void saved(const QString& path);

private:
    void setUpTable();
    ImpactLog currentLog() const;
    void compute(Worker& worker);
    void goToSelectedRow();
    void highlightCurrent();
    void save(const ImpactLog& log, const QString& path);
    void finishSaving(const QString& path, const QString& failure);

    const Document& document_;
    Playback& playback_;
    ImpactTableModel* model_;
    QTableView* table_;
    QCheckBox* onlySelected_;
    QLabel* summary_;
    QPushButton* saveButton_;
    /// The table and the playback follow each other, but not in a circle.
    bool following_ = false;
    PanelJob job_;
    Worker saver_;
};

}  // namespace carom
