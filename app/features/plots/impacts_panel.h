#pragma once

#include <string>

#include <QAbstractTableModel>
#include <QCoreApplication>
#include <QWidget>

#include "app/base/worker.h"
#include "core/sim/events.h"
#include "core/sim/timeline/queries.h"
#include "core/sim/timeline/timeline.h"

class QCheckBox;
class QLabel;
class QPushButton;
class QTableView;

namespace carom {

class Document;
class Playback;

/// What the table and its CSV file say of an impact, beyond what the Impact holds.
struct ImpactRow {
    /// The last frame at or before the impact.
    std::int64_t frame = 0;
    std::string ballName;
    std::string wallName;
    double speedIn = 0;
    double speedOut = 0;
    /// Degrees from the normal, as seen from the wall.
    double angleIn = 0;
    double angleOut = 0;
    /// The share of the kinetic energy. Empty for a ball that had none.
    std::optional<double> energyKept;
};

ImpactRow describeImpact(const Timeline& timeline, const Impact& impact);

/// The impacts from `from` to `to`, both included. It owns all that it reads, so a worker may have a copy.
struct ImpactLog {
    Timeline timeline;
    double from = 0;
    double to = 0;
    ImpactFilter filter{};

    ImpactList first(std::size_t most, const std::stop_token& stop = {}) const;
    /// Every one of them, or nothing where they are more than `most` or the work is stopped.
    std::optional<std::string> csv(std::size_t most, const std::stop_token& stop = {}) const;
};

/// Impacts as rows of rounded numbers.
class ImpactTableModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(carom::ImpactTableModel)

public:
    /// Each but the last holds two lines.
    enum Column { When, Names, Speeds, Angles, Coefficients, Energy };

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
