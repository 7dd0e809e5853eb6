#include "app/features/sweep/sweep_report.h"

#include <QHeaderView>
#include <QScrollBar>

#include "app/base/analysis_words.h"
#include "app/features/sweep/outcome_map_view.h"
#include "app/features/sweep/sweeper.h"
#include "app/widgets/panel_parts.h"

namespace carom {

SweepReport::SweepReport(const Sweeper& sweeper, QWidget* parent) : QTreeWidget(parent), sweeper_(sweeper) {
    setUpPanelList(*this, 2, tr("Results of the sweep"));
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    const auto choose = [this](const QModelIndex& index) {
        if (const std::function<void()> choice = choices_.at(index.row())) {
            choice();
        }
    };
    connect(this, &QTreeWidget::clicked, this, choose);
    connect(this, &QTreeWidget::activated, this, choose);
    connect(&sweeper, &Sweeper::changed, this, &SweepReport::refresh);
}

QSize SweepReport::sizeHint() const {
    return {minimumSizeHint().width(), 8 * fontMetrics().height()};
}

void SweepReport::refresh() {
    const int scrolled = verticalScrollBar()->value();
    clear();
    choices_.clear();
    if (const SweepResult* result = sweeper_.result()) {
        addOutcomes(*result);
        addStuckPlaces(*result);
        addUnhitWalls(*result);
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void SweepReport::addOutcomes(const SweepResult& result) {
    const std::vector<QColor> colors = outcomeColors(result.outcomes, palette());
    for (int i = 0; i < std::ssize(result.outcomes); ++i) {
        const SweepOutcome& outcome = result.outcomes[i];
        const auto choose = [this, outcome] {
            if (outcome.shots > 0) {
                Q_EMIT shotChosen(outcome.example);
            }
            if (outcome.kind == ShotEnd::Kind::Goal) {
                Q_EMIT goalChosen(outcome.zone);
            }
        };
        addRow(AnalysisWords(sweeper_.scene()).outcome(outcome), AnalysisWords::share(outcome), choose);
        topLevelItem(i)->setIcon(0, swatch(colors[i]));
        topLevelItem(i)->setToolTip(
            1, tr("%L1 of %L2 shots. The margin of error is at 95% confidence.").arg(outcome.shots).arg(result.shots));
    }
    if (result.cutShort > 0) {
        addRow(AnalysisWords::cutShort(result), {}, {});
    }
}

void SweepReport::addStuckPlaces(const SweepResult& result) {
    if (!result.stuckPlaces.empty()) {
        addHeading(tr("Where balls stop"), {}, {});
    }
    int number = 0;
    for (const StuckPlace& place : result.stuckPlaces) {
        const double percent = 100.0 * static_cast<double>(place.shots) / static_cast<double>(result.shots);
        addRow(QStringLiteral("%1. %2").arg(++number).arg(AnalysisWords::place(place.position)),
               tr("%1%").arg(percent, 0, 'g', 3), [this, shot = place.example] { Q_EMIT shotChosen(shot); });
    }
}

void SweepReport::addUnhitWalls(const SweepResult& result) {
    // The heading selects them all.
    constexpr std::size_t mostListedWalls = 200;
    const std::vector<Id>& walls = result.wallsNeverHit;
    addHeading(tr("Walls never hit"), QString::number(walls.size()),
               [this, walls] { Q_EMIT wallsChosen(Selection(walls)); });
    for (std::size_t i = 0; i < std::min(walls.size(), mostListedWalls); ++i) {
        addRow(AnalysisWords(sweeper_.scene()).nameOf(walls[i]), {},
               [this, wall = walls[i]] { Q_EMIT wallsChosen(Selection::of(wall)); });
    }
}

void SweepReport::addRow(const QString& text, const QString& figure, std::function<void()> choose) {
    auto* row = new QTreeWidgetItem(this, {text, figure});
    row->setToolTip(0, "<nobr>" + text.toHtmlEscaped() + "</nobr>");
    row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    choices_.push_back(std::move(choose));
}

void SweepReport::addHeading(const QString& text, const QString& figure, std::function<void()> choose) {
    addRow(text, figure, std::move(choose));
    QFont bold = font();
    bold.setBold(true);
    topLevelItem(topLevelItemCount() - 1)->setFont(0, bold);
}

}  // namespace carom

#include "moc_sweep_report.cpp"
