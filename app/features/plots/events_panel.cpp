#include "app/features/plots/events_panel.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QScopedValueRollback>
#include <QTableView>

#include "app/document/document.h"
#include "app/widgets/panel_parts.h"

namespace carom {
namespace {

/// lupdate finds no text in a template's initializers.
QCheckBox* makeSelectionSwitch() {
    return new QCheckBox(QObject::tr("Selection only"));
}

/// Rows have two lines, and the second column takes the spare width.
void setUpEventTable(QTableView& table) {
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setSelectionMode(QAbstractItemView::SingleSelection);
    table.setAlternatingRowColors(true);
    table.setTabKeyNavigation(false);
    table.setWordWrap(false);
    table.verticalHeader()->hide();
    table.verticalHeader()->setMinimumSectionSize(1);
    table.verticalHeader()->setDefaultSectionSize(2 * table.fontMetrics().lineSpacing() + 6);
    table.horizontalHeader()->setHighlightSections(false);
    table.horizontalHeader()->setMinimumSectionSize(8 * table.fontMetrics().horizontalAdvance('0'));
    table.horizontalHeader()->setResizeContentsPrecision(0);
    table.horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table.horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
}

}  // namespace

template <class Event>
EventsPanel<Event>::EventsPanel(const Document& document, Playback& playback, EventTableModel<Event>* model)
    : playback_(playback),
      model_(model),
      summary_(makeNote("summary")),
      table_(new QTableView),
      onlySelected_(makeSelectionSwitch()),
      job_([this](Worker& worker) { compute(worker); }) {
    model->setParent(this);
    table_->setModel(model);
    setUpEventTable(*table_);

    const auto followSelection = [this] {
        if (onlySelected_->isChecked()) {
            job_.invalidate();
        }
    };
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] { goToSelectedRow(); });
    connect(onlySelected_, &QCheckBox::toggled, &job_, &PanelJob::invalidate);
    connect(&document, &Document::selectionChanged, this, followSelection);
    connect(&playback, &Playback::launchedBallChanged, this, followSelection);
    connect(&playback, &Playback::timelineChanged, &job_, &PanelJob::invalidate);
    connect(&playback, &Playback::viewRangeChanged, &job_, &PanelJob::invalidate);
    const auto followCursor = [this] { highlightCurrent(); };
    connect(&playback, &Playback::timeChanged, this, followCursor);
    connect(&playback, &Playback::impactReached, this, followCursor);
    connect(&playback, &Playback::firingReached, this, followCursor);
}

template <class Event>
void EventsPanel<Event>::layOut(const QString& tip, QWidget* extra) {
    onlySelected_->setToolTip(tip);
    onlySelected_->setFocusPolicy(Qt::TabFocus);
    extra->setFocusPolicy(Qt::TabFocus);
    fillPanel(this, {4, 4, 4, 4}, 4, {summary_, {table_, 1}, makeRow({{onlySelected_, 1}, extra})});
}

template <class Event>
EventLog<Event> EventsPanel<Event>::currentLog() const {
    return {playback_.timeline(), playback_.viewFrom(), playback_.viewTo(),
            filter(onlySelected_->isChecked() ? std::optional(playback_.selection()) : std::nullopt)};
}

template <class Event>
void EventsPanel<Event>::compute(Worker& worker) {
    const EventLog<Event> log = currentLog();
    worker.start([log](const std::stop_token& stop) { return log.first(mostRows, stop); },
                 [this, log](EventList<Event> list) {
                     summary_->setText(summaryText(list.truncated).arg(list.events.size()).arg(log.from).arg(log.to));
                     model_->setEvents(log.timeline, std::move(list.events));
                     highlightCurrent();
                 });
}

template <class Event>
void EventsPanel<Event>::goToSelectedRow() {
    const QModelIndexList rows = table_->selectionModel()->selectedRows();
    if (!following_ && !rows.empty()) {
        const QScopedValueRollback guard(following_, true);
        playback_.goTo(model_->eventAt(rows.front()));
    }
}

template <class Event>
void EventsPanel<Event>::highlightCurrent() {
    if (following_) {
        return;
    }
    const QScopedValueRollback guard(following_, true);
    const std::optional<Event> current = playback_.current<Event>();
    const std::vector<Event>& events = model_->events();
    const auto found = current ? std::ranges::find(events, *current) : events.end();
    if (found == events.end()) {
        table_->clearSelection();
    } else {
        table_->setCurrentIndex(model_->index(static_cast<int>(found - events.begin()), 0));
    }
}

template class EventsPanel<Impact>;
template class EventsPanel<Ruling>;

}  // namespace carom
