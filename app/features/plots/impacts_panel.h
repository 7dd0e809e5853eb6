#pragma once

#include <string>

#include <QCoreApplication>

#include "app/features/plots/events_panel.h"

class QPushButton;

namespace carom {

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

/// Every one of them, or nothing where they are more than `most` or the work is stopped.
std::optional<std::string> impactsAsCsv(const EventLog<Impact>& log, std::size_t most,
                                        const std::stop_token& stop = {});

/// Impacts as rows of rounded numbers.
class ImpactTableModel : public EventTableModel<Impact> {
    Q_DECLARE_TR_FUNCTIONS(carom::ImpactTableModel)

public:
    /// Each but the last holds two lines.
    enum Column { When, Names, Speeds, Angles, Coefficients, Energy };

    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList cellsOf(const Impact& impact) const;
};

/// The table of impacts, which can be saved.
class ImpactsPanel : public EventsPanel<Impact> {
    Q_OBJECT

public:
    /// About what a spreadsheet holds.
    static constexpr std::size_t mostSavedRows = 1'000'000;

    ImpactsPanel(const Document& document, Playback& playback);

    /// Asks for a file, and saves the whole range to it in the background.
    void saveAs();

Q_SIGNALS:
    void saved(const QString& path);

private:
    EventFilter<Impact> filter(const std::optional<Selection>& selection) const override;
    QString summaryText(bool truncated) const override;
    void save(const EventLog<Impact>& log, const QString& path);
    void finishSaving(const QString& path, const QString& failure);

    const Document& document_;
    QPushButton* saveButton_;
    Worker saver_;
};

}  // namespace carom
